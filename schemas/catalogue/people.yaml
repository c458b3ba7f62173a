# The relations of people. docs/histories.md gives the format.
relations:
  team:
    value: team
    course: successive
    longest: 5
    lists: [clubs, teams, senior clubs]
    cues: [play, sign, join, transfer, loan, club, team, debut, contract, return, move, appear, squad, sold, traded, draft]
    holds:
      - <subject> played (for|as a regular for|professionally for) <value>
      - <subject> (was on the books of|was under contract at|was a regular at) <value>
      - <subject> made <number> appearances for <value>
      - <subject> (turned out|lined up) for <value>
      - <subject> (had a spell|spent some seasons) (with|at) <value>
      - <subject> wore the colours of <value>
    begins:
      - <subject> (signed for|signed with|joined) <value>
      - <subject> (was transferred|was sold|was traded|switched) (from <previous> |)to <value>
      - <subject> (signed for|joined) <value> <time>(, where <they> played alongside <person>| on a free transfer| for a small fee)
      - <subject> (put pen to paper|agreed terms) with <value>
      - <subject> left <previous> for <value>
      - <value> (signed|bought|recruited) <them>
      - <subject> (agreed|signed) a contract with <value> <time>(, turning down an offer from <team>| at the urging of <person>)
      - <subject> was snapped up by <value>
    ends:
      - <subject> (left|was released|left the club)
      - <subject> (left|was released by) <value>
      - <their> contract (expired|was terminated)
      - <subject> parted ways with <value>
    asks:
      - Which (team|club|side) did <subject> play for
      - What (team|club) was <subject> (with|a player of|a member of)
      - <subject> was (a player|on the roster) (of|at) (which|what) (team|club)
      - Which team was <subject> playing for
      - Who did <subject> (play for|represent)
      - For (which|what) (team|club) did <subject> (compete|appear)
      - Name the (team|club) that <subject> belonged to
      - Which club was <subject> at
  employer:
    value: employer
    course: successive
    lists: [employers, places of work]
    cues: [work, join, employ, hire, job, staff, post, position, appoint, taught, teach, lectur, professor, return, move, became, serve, resign, left, career, found]
    holds:
      - <subject> worked (for|at) <value>
      - <subject> was (employed by|on the staff of) <value>
      - <subject> (held a post|had a job|held a senior position) (at|with) <value>
      - <subject> (earned <their> living|made <their> career) at <value>
      - <subject> worked under <person> at <value>
    begins:
      - <subject> (joined|went to work for|joined the staff of) <value>
      - <subject> (was hired|was recruited|was taken on) by <value>
      - <subject> (took|accepted|took up) a (job|post|position) (at|with) <value> <time>(| on the advice of <person>)
      - <subject> (found work|secured a post) at <value>
      - <subject> (left|quit) <previous> (for|to join) <value>
      - <value> (hired|recruited) <them>
      - <subject> began working (at|for) <value> <time>(, alongside <person>|)
      - <subject> entered the service of <value>
    ends:
      - <subject> (resigned|left|was dismissed)
      - <subject> (resigned from|left|quit) <value>
      - <their> (contract|employment) ended
      - <subject> gave up the job
    asks:
      - Who employed <subject>
      - (Which|What) (employer|organisation|institution) did <subject> work for
      - Where (did <subject> work|was <subject> employed)
      - Who was <subject> working for
      - <subject> was an employee of (which|what) (organisation|body)
      - (Who|What) was the employer of <subject>
      - Name the (organisation|employer) that <subject> worked for
      - Where was <subject> working
  school:
    value: school
    course: separate
    longest: 4
    most: 3
    early: true
    lists: [places of study, schools]
    cues: [stud, school, educat, universit, college, graduat, degree, attend, enrol, matricul, doctorate, academy]
    holds:
      - <subject> (studied|was educated) at <value>
      - <subject> attended <value>
      - <subject> (studied|read) <field> at <value>
      - <subject> (was a pupil|took classes) at <value>
      - <subject> was a student (at|of <person> at) <value>
    begins:
      - <subject> (enrolled|matriculated) at <value>
      - <subject> (entered|was admitted to) <value> <time>(| to study <field>)
      - <subject> (began <their> studies|started a course in <field>) at <value>
      - <subject> (won|took up) a place at <value>
    ends:
      - <subject> graduated
      - <subject> (completed|finished|abandoned) <their> studies
      - <subject> (graduated from|dropped out of) <value>
      - <subject> left with a diploma
    asks:
      - (Which|What) (school|institution) did <subject> (attend|go to)
      - Where (did <subject> study|was <subject> educated|was <subject> a student)
      - <subject> was enrolled (at|in) (which|what) (school|institution)
      - Where was <subject> studying
      - At (which|what) (school|institution) did <subject> (study|learn)
      - Name the (school|institution) that <subject> went to
      - Where did <subject> receive an education
      - Which school was <subject> attending
  residence:
    value: place
    course: successive
    longest: 12
    lists: [homes, places of residence]
    cues: [live, resid, move, settle, home, house, emigrat, relocat, return, went, travel, arriv, stay, fled, left]
    holds:
      - <subject> (lived|resided) in <value>
      - <subject> (made <their> home|had a house|rented rooms) in <value>
      - <subject> lived (with <their> family|quietly|as a lodger of <person>) in <value>
      - <subject> was a resident of <value>
      - <their> home was in <value>
    begins:
      - <subject> (moved|relocated) (from <previous> |)to <value>
      - <subject> settled in <value> <time>(|, where <they> met <person>| with <their> family)
      - <subject> (took up residence|set up home) in <value>
      - <subject> (went to live|made a new home) in <value>
      - <subject> left <previous> (and settled in|to live in) <value>
      - (the family|<their> household) moved to <value>
    ends:
      - <subject> (moved away|left the area)
      - <subject> (left|moved out of) <value>
      - <subject> gave up <their> home there
      - <subject> packed up and left
    asks:
      - Where did <subject> (live|reside)
      - (What|Where) was the (residence|home) of <subject>
      - In (which|what) (place|town|city) (did <subject> live|was <subject> living)
      - Where was <subject> living
      - <subject> (lived|was living) in (which|what) (place|location)
      - Where was <subject> (based|settled)
      - Name the place where <subject> lived
      - Which town did <subject> live in
  spouse:
    value: partner
    course: separate
    longest: 14
    most: 3
    lists: [spouses]
    cues: [marri, marry, wife, husband, wed, divorc, engage, widow, spouse]
    holds:
      - <subject> was married to <value>
      - <their> spouse was <value>
      - <subject> was (in a marriage with|the spouse of) <value>
      - <subject> lived in wedlock with <value>
    begins:
      - <subject> married <value>
      - <subject> (married|wed) <value> <time>( in the presence of <person>| in <town>| at a small ceremony)
      - <their> (wedding|marriage) to <value> took place
      - <subject> exchanged vows with <value>
    ends:
      - (they|the couple) divorced
      - the marriage (ended|was dissolved|was annulled)
      - <value> died
      - <subject> divorced <value>
    asks:
      - Who was <subject> married to
      - Who was the spouse of <subject>
      - To whom was <subject> (married|wed)
      - Whom was <subject> married to
      - <subject> was married to (whom|which person)
      - What was the name of the spouse of <subject>
      - Name the (spouse|marriage partner) of <subject>
      - Who was the husband or wife of <subject>
  party:
    value: party
    course: successive
    longest: 14
    most: 4
    lists: [parties, party affiliations]
    cues: [party, join, member, candidate, elect, defect, democrat, republican, liberal, labour, conservative, socialist]
    holds:
      - <subject> (belonged to|was a member of) <value>
      - <subject> (sat|campaigned|was an organiser) for <value>
      - <subject> was active in <value>
      - <subject> carried the card of <value>
    begins:
      - <subject> (joined|became a member of) <value>
      - <subject> (defected|switched|went over) (from <previous> |)to <value>
      - <subject> (joined|signed up to) <value> <time>(, then led by <person>| after a dispute over taxes)
      - <subject> threw in <their> lot with <value>
      - <subject> (left|broke with) <previous> (for|and joined) <value>
    ends:
      - <subject> (left the party|gave up party politics|resigned <their> membership)
      - <subject> (left|broke with|quit) <value>
      - <their> membership lapsed
      - <subject> tore up <their> card
    asks:
      - (Which|What) (party|political party) did <subject> belong to
      - <subject> was (affiliated with|a member of) (which|what) (party|political group)
      - What was the (political affiliation|party) of <subject>
      - Which party was <subject> a member of
      - (Which|What) party was <subject> (in|part of)
      - Name the political party of <subject>
      - With which party was <subject> (aligned|associated)
      - Which political party was <subject> with
  office:
    value: office
    course: successive
    longest: 7
    lists: [offices, posts]
    cues: [appoint, elect, serve, became, named, minister, office, post, position, mayor, governor, secretary, president, chair, resign, sworn, succeed, nominat, seat, promot]
    holds:
      - <subject> (served as|was) <value>
      - <subject> held the (office|post|position) of <value>
      - <subject> (served as|was) <value> <time> (under|in the administration of) <person>
      - <subject> (acted|held office) as <value>
    begins:
      - <subject> (became|was appointed|was named|was made) <value>
      - <subject> (was sworn in|took office|took over) as <value>
      - <subject> (succeeded|replaced) <person> as <value>
      - <subject> (assumed|was given) the (office|post) of <value>
      - <person> (appointed|named) <them> <value>
      - <subject> gave up the post of <previous> to become <value>
    ends:
      - <subject> (resigned|stepped down|left office)
      - <subject> (resigned|stepped down|was replaced) as <value>
      - <their> term (ended|expired)
      - <person> succeeded <them>
    asks:
      - (Which|What) (office|position|post) did <subject> (hold|occupy)
      - What was the (position|role|official title) of <subject>
      - <subject> (held|occupied|filled) (which|what) (position|office|role)
      - What public office did <subject> hold
      - What did <subject> serve as
      - Name the (office|post) held by <subject>
      - (Which|What) public (job|role) did <subject> have
      - What office was <subject> serving in
  job:
    value: job
    course: successive
    lists: [roles, job titles]
    cues: [appoint, promot, became, named, serve, work, job, role, post, position]
    holds:
      - <subject> worked as <value>
      - <their> (job|role) was that of <value>
      - <subject> (was employed|was in post) as <value>
      - <subject> had the duties of <value>
    begins:
      - <subject> (started work|took a job|began a new role) as <value>
      - <subject> (was promoted|moved up|was reassigned) (from <previous> |)to <value>
      - <subject> (took on|accepted) the role of <value> <time>(|, reporting to <person>)
      - <subject> stepped into the job of <value>
    ends:
      - <subject> (gave up|left) the role
      - <subject> stopped working as <value>
      - the (role|job) was abolished
      - <subject> handed the role to <person>
    asks:
      - What was the (occupation|job|job title) of <subject>
      - What did <subject> (work as|do for a living)
      - (Which|What) (job|occupation) did <subject> have
      - What was <subject> working as
      - <subject> had (which|what) (occupation|job title)
      - Name the (job|occupation) of <subject>
      - What kind of work did <subject> do
      - What job was <subject> doing
  rank:
    value: rank
    course: unbroken
    longest: 6
    lists: [ranks]
    cues: [promot, rank, commission, lieutenant, captain, major, colonel, general, admiral]
    holds:
      - <subject> held the rank of <value>
      - <subject> (served with the rank of|ranked as) <value>
      - <their> rank was <value>
      - <subject> wore the insignia of <value>
    begins:
      - <subject> was (promoted|advanced) (from <previous> |)to <value>
      - <subject> (rose to|reached|attained) the rank of <value>
      - <subject> was promoted to <value> <time> (on the recommendation of <person>|for <their> conduct at <town>)
      - <subject> was gazetted <value>
      - <their> promotion to <value> (came|took effect)
    asks:
      - (Which|What) (rank|military rank) did <subject> (hold|have)
      - What was the (rank|military rank|grade) of <subject>
      - <subject> (held|had) (which|what) rank
      - What rank was <subject>
      - At (which|what) rank did <subject> serve
      - Name the (rank|military grade) of <subject>
      - Which military title did <subject> (carry|bear)
      - What rank did <subject> serve at
  unit:
    value: unit
    course: successive
    longest: 5
    lists: [postings, units]
    cues: [regiment, battalion, division, squadron, brigade, command, posted, assign, transfer, join, serve, enlist, army, navy, corps]
    holds:
      - <subject> served (with|in) <value>
      - <subject> was (attached to|on the strength of) <value>
      - <subject> (saw service|was an officer) (with|in) <value>
      - <subject> soldiered with <value>
    begins:
      - <subject> was (posted|assigned|seconded) to <value>
      - <subject> transferred (from <previous> |)(to|into) <value>
      - <subject> (reported|was ordered) to <value> <time>(|, then under <person>)
      - <subject> took up duties with <value>
    ends:
      - <subject> (was recalled|left the unit)
      - <subject> (left|was detached from) <value>
      - the (posting|assignment) ended
      - <subject> was relieved by <person>
    asks:
      - (Which|What) (unit|formation|military unit) did <subject> (serve in|belong to)
      - <subject> (served in|was part of) (which|what) (unit|branch)
      - What was the (unit|military branch) of <subject>
      - Which unit was <subject> serving with
      - (In|With) (which|what) (unit|outfit) did <subject> serve
      - Name the unit of <subject>
      - To (which|what) unit was <subject> attached
      - What unit was <subject> assigned to
  award:
    value: award
    course: single
    lists: [honours, awards]
    cues: [award, prize, medal, won, win, receiv, honour, honor, order, fellow, knight, decorat, induct, named, voted, recogni]
    begins:
      - <subject> (received|won|was awarded) <value>
      - <subject> was (honoured|presented) with <value>
      - <value> (went|was given) to <them>
      - <subject> (collected|earned) <value>
      - <subject> (received|accepted) <value> <time> (from <person>|at a ceremony in <town>)
    asks:
      - (Which|What) (award|honour|prize) did <subject> (get|receive|win)
      - <subject> was (given|granted) (which|what) (award|distinction)
      - What (award|honour) was (conferred|bestowed) on <subject>
      - What did <subject> win
      - What was <subject> awarded
      - Name the (award|honour) that <subject> gained
      - Which (distinction|accolade) came to <subject>
      - Which award went to <subject>
  membership:
    value: society
    course: separate
    longest: 14
    most: 3
    lists: [memberships, societies]
    cues: [member, join, society, fellow, elect, admit, club, association]
    holds:
      - <subject> (sat on the council of|held membership of|was a fellow of) <value>
      - <subject> (paid dues to|was on the roll of) <value>
      - <subject> was an active member of <value>
      - <subject> took part in the meetings of <value>
    begins:
      - <subject> was (elected|inducted|accepted) (to|into) <value>
      - <subject> became a fellow of <value> <time>(|, proposed by <person>)
      - <subject> took out membership of <value>
      - <value> welcomed <them> as a member
    ends:
      - <subject> (withdrew|gave up <their> membership)
      - <subject> withdrew from <value>
      - <their> membership ended
      - <subject> came off its roll
    asks:
      - (Which|What) (society|association) (did <subject> belong to|was <subject> a member of)
      - <subject> (belonged to|was part of) (which|what) (society|association)
      - Of (which|what) (society|association) was <subject> a member
      - Which organisation was <subject> a member of
      - Name the (society|association) that <subject> was part of
      - With (which|what) (society|association) was <subject> affiliated
      - What society was <subject> involved in
      - Which society was <subject> active in
  citizenship:
    value: country
    course: unbroken
    longest: 20
    most: 3
    lists:
      - countries of citizenship
    cues: [citizen, national, naturali, passport, emigrat]
    holds:
      - <subject> was a (citizen|national) of <value>
      - <subject> (held|carried) a passport of <value>
      - <subject> held the citizenship of <value>
      - <subject> was a subject of <value>
    begins:
      - <subject> (became|was naturalised as) a citizen of <value> <time>(, giving up <their> old passport|, renouncing any other allegiance)
      - <subject> (exchanged|gave up) <their> citizenship for that of <value>
      - <subject> changed <their> nationality (from that of <previous> |)to that of <value>
      - <subject> swapped <their> passport for one from <value>
    asks:
      - (Which|What) country was <subject> a citizen of
      - What was the (nationality|citizenship|country of citizenship) of <subject>
      - <subject> (had|held) citizenship (of|in) (which|what) (country|nation)
      - What citizenship did <subject> hold
      - Of (which|what) (state|nation) was <subject> a national
      - Name the country of citizenship of <subject>
      - In (which|what) country did <subject> have citizenship
      - Which country was <subject> a national of
  label:
    value: label
    course: successive
    longest: 7
    lists: [record labels, labels]
    cues: [label, record, sign, contract, releas, album]
    holds:
      - <subject> recorded (for|exclusively for) <value>
      - <subject> was (signed to|on the roster of) <value>
      - <their> (records|albums) were (released|issued) by <value>
      - <subject> cut records for <value>
    begins:
      - <subject> signed (with|to|a deal with) <value>
      - <subject> (switched|went over) (from <previous> |)to <value>
      - <subject> (signed|agreed) a recording contract with <value> <time>(|, run by <person>)
      - <value> picked <them> up
      - <subject> left <previous> to record for <value>
    ends:
      - <subject> (was dropped|left the label)
      - <subject> (was dropped by|split from) <value>
      - the (deal|contract) (ended|ran out)
      - <subject> bought out the contract
    asks:
      - (Which|What) (label|record label|record company) was <subject> (with|signed to)
      - Who (released|put out) the music of <subject>
      - What was the (label|record label) of <subject>
      - Which label did <subject> record for
      - <subject> (worked with|belonged to) (which|what) (label|record company)
      - Name the record label of <subject>
      - (Under|On) (which|what) label did <subject> record
      - Which label was <subject> under contract to
