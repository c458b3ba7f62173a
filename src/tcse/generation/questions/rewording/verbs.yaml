# The verbs that may stand in for each other, where T5 offers them and entailment holds. Entailment
# alone passes "elected" for "appointed", and "played for" for "joined", so this list holds sense and
# aspect fixed. In a line, any verb may replace any other, and those after ">" replace the others
# but are not replaced. A verb with a particle is a verb of its own.

# States
- live, reside
- hold > occupy, have
- command > lead
- head > lead
- manage > run
- own > possess
- govern, rule

# Events
- earn, obtain, receive > get
- attain, achieve
- marry, wed
- move, relocate
- emigrate > migrate
- travel, journey > go
- return > go back, come back
- buy, purchase, acquire
- found, establish, set up > create, start
- form > establish, set up, found
- create > make
- start, begin, commence
- build, construct, erect
- leave > quit, depart
- give up, relinquish > leave, quit
- resign from > quit
- take up > assume, take on
- take > assume
- appoint > name
- award > give, grant
- grant > give
- sign with, sign for > join
- enrol at, enroll at, enrol in, enroll in > enter
- enlist in > join
- defeat, beat
- succeed > replace
- hire > recruit
- broadcast, air, show
- exhibit > show, display
- release, issue
- publish > release
- write > author, pen
- complete, finish
- take part, participate
- demolish > destroy
- dissolve, disband
- send > dispatch
