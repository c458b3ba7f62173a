# The relations of clubs, companies, places and other things. docs/histories.md gives the format.
relations:
  coach:
    value: person
    course: successive
    longest: 6
    lists: [managers, head coaches]
    cues: [manag, coach, trainer, sack, appoint, succeed, resign, elect, named, led, head, hire]
    holds:
      - <value> (was|served as) (the |)(manager|head coach|coach)
      - <subject> was (managed|coached) by <value>
      - <their> (manager|head coach|coach) was <value>
      - <value> held the (post|reins) as (manager|head coach|coach)
      - <value> (managed|coached|trained) <subject>
      - the (manager|head coach|coach) was <value> <time>, assisted by <person>
    begins:
      - <value> (became|was appointed|was named) (manager|head coach|coach)
      - <value> (succeeded|replaced|took over from) <previous> as (manager|head coach|coach)
      - <value> (took over|took office|was installed) as (manager|head coach|coach) <time>(|, having come from <town>|, ahead of <person>)
      - the (post|job) of (manager|head coach|coach) (went|passed) to <value>
      - <previous> was (succeeded|replaced|followed) as (manager|head coach|coach) by <value>
      - <subject> (appointed|chose|named) <value> as (manager|head coach|coach)
      - <value>(, a native of <town>,|, once an assistant to <person>,) became (manager|head coach|coach)
      - <value> was brought in as (manager|head coach|coach)
    ends:
      - <value> (resigned|stepped down|retired)
      - <value> (left|gave up) the post
      - <value> (was dismissed|died in office)
      - the appointment (ended|was terminated)
    asks:
      - Who (coached|managed) <subject>
      - Who was the (coach|head coach|manager) of <subject>
      - <subject> was (coached|managed) by (whom|which person)
      - Who was coaching <subject>
      - (Which|What) (person|coach) was in charge of the players of <subject>
      - Name the (coach|manager) of <subject>
      - What was the name of the (coach|manager) of <subject>
      - Who was in charge of the team at <subject>
  chair:
    value: person
    course: successive
    lists: [chairmen, presidents]
    cues: [chair, presid, appoint, succeed, resign, elect, named, led, head, hire]
    holds:
      - <value> (was|served as) (the |)(chairman|president|chair)
      - <subject> was chaired by <value>
      - <their> (chairman|president|chair) was <value>
      - <value> held the (post|reins) as (chairman|president|chair)
      - <value> (chaired|presided over) <subject>
      - the (chairman|president|chair) was <value> <time>, assisted by <person>
    begins:
      - <value> (became|was appointed|was named) (chairman|president|chair)
      - <value> (succeeded|replaced|took over from) <previous> as (chairman|president|chair)
      - <value> (took over|took office|was installed) as (chairman|president|chair) <time>(|, having come from <town>|, ahead of <person>)
      - the (post|job) of (chairman|president|chair) (went|passed) to <value>
      - <previous> was (succeeded|replaced|followed) as (chairman|president|chair) by <value>
      - <subject> (appointed|chose|named) <value> as (chairman|president|chair)
      - <value>(, a native of <town>,|, once an assistant to <person>,) became (chairman|president|chair)
      - <value> was brought in as (chairman|president|chair)
    ends:
      - <value> (resigned|stepped down|retired)
      - <value> (left|gave up) the post
      - <value> (was dismissed|died in office)
      - the appointment (ended|was terminated)
    asks:
      - Who (chaired|presided over) <subject>
      - Who was the (chair|chairperson|president) of <subject>
      - <subject> had (whom|which person) as its (chair|president)
      - Who held the chair at <subject>
      - (Which|What) person held the (chair|presidency) of <subject>
      - Name the (chairperson|president) of <subject>
      - What was the name of the (chair|president) of <subject>
      - Who was serving as president of <subject>
  executive:
    value: person
    course: successive
    lists: [chief executives, managing directors]
    cues: [chief, ceo, director, manag, appoint, succeed, resign, elect, named, led, head, hire]
    holds:
      - <value> (was|served as) (the |)(chief executive|managing director|CEO)
      - <subject> was (run|led|headed) by <value>
      - <their> (chief executive|managing director|CEO) was <value>
      - <value> held the (post|reins) as (chief executive|managing director|CEO)
      - <value> (ran|led|headed) <subject>
      - the (chief executive|managing director|CEO) was <value> <time>, assisted by <person>
    begins:
      - <value> (became|was appointed|was named) (chief executive|managing director|CEO)
      - <value> (succeeded|replaced|took over from) <previous> as (chief executive|managing director|CEO)
      - <value> (took over|took office|was installed) as (chief executive|managing director|CEO) <time>(|, having come from <town>|, ahead of <person>)
      - the (post|job) of (chief executive|managing director|CEO) (went|passed) to <value>
      - <previous> was (succeeded|replaced|followed) as (chief executive|managing director|CEO) by <value>
      - <subject> (appointed|chose|named) <value> as (chief executive|managing director|CEO)
      - <value>(, a native of <town>,|, once an assistant to <person>,) became (chief executive|managing director|CEO)
      - <value> was brought in as (chief executive|managing director|CEO)
    ends:
      - <value> (resigned|stepped down|retired)
      - <value> (left|gave up) the post
      - <value> (was dismissed|died in office)
      - the appointment (ended|was terminated)
    asks:
      - Who (ran|led|managed the business of) <subject>
      - Who was the (CEO|chief executive|boss|top executive) of <subject>
      - <subject> was (led|run) by (whom|which person)
      - Who had the top job at <subject>
      - (Which|What) (person|executive) was in charge of <subject>
      - Name the (chief executive|CEO) of <subject>
      - What was the name of the (CEO|chief executive officer) of <subject>
      - Who was running <subject>
  head:
    value: person
    course: successive
    lists: [directors, heads, principals]
    cues: [director, principal, rector, appoint, succeed, resign, elect, named, led, head, hire]
    holds:
      - <value> (was|served as) (the |)(director|principal|head)
      - <subject> was (directed|headed|overseen) by <value>
      - <their> (director|principal|head) was <value>
      - <value> held the (post|reins) as (director|principal|head)
      - <value> (directed|headed|oversaw) <subject>
      - the (director|principal|head) was <value> <time>, assisted by <person>
    begins:
      - <value> (became|was appointed|was named) (director|principal|head)
      - <value> (succeeded|replaced|took over from) <previous> as (director|principal|head)
      - <value> (took over|took office|was installed) as (director|principal|head) <time>(|, having come from <town>|, ahead of <person>)
      - the (post|job) of (director|principal|head) (went|passed) to <value>
      - <previous> was (succeeded|replaced|followed) as (director|principal|head) by <value>
      - <subject> (appointed|chose|named) <value> as (director|principal|head)
      - <value>(, a native of <town>,|, once an assistant to <person>,) became (director|principal|head)
      - <value> was brought in as (director|principal|head)
    ends:
      - <value> (resigned|stepped down|retired)
      - <value> (left|gave up) the post
      - <value> (was dismissed|died in office)
      - the appointment (ended|was terminated)
    asks:
      - Who (headed|directed|was in charge of) <subject>
      - Who was the (head|director|leader) of <subject>
      - <subject> was (headed|directed) by (whom|which person)
      - Who was heading <subject>
      - (Which|What) person (led|managed) <subject>
      - Name the (head|director) of <subject>
      - What was the name of the (head|director) of <subject>
      - Who served as head of <subject>
  mayor:
    value: person
    course: successive
    longest: 10
    lists: [mayors]
    cues: [mayor, govern, appoint, succeed, resign, elect, named, led, head, hire]
    holds:
      - <value> (was|served as) (the |)mayor
      - <subject> was governed by <value>
      - <their> mayor was <value>
      - <value> held the (post|reins) as mayor
      - <value> governed <subject>
      - the mayor was <value> <time>, assisted by <person>
    begins:
      - <value> (became|was appointed|was named) mayor
      - <value> (succeeded|replaced|took over from) <previous> as mayor
      - <value> (took over|took office|was installed) as mayor <time>(|, having come from <town>|, ahead of <person>)
      - the (post|job) of mayor (went|passed) to <value>
      - <previous> was (succeeded|replaced|followed) as mayor by <value>
      - <subject> (appointed|chose|named) <value> as mayor
      - <value>(, a native of <town>,|, once an assistant to <person>,) became mayor
      - <value> was brought in as mayor
    ends:
      - <value> (resigned|stepped down|retired)
      - <value> (left|gave up) the post
      - <value> (was dismissed|died in office)
      - the appointment (ended|was terminated)
    asks:
      - Who (governed|was the mayor of) <subject>
      - Who (led|headed) the (government|council) of <subject>
      - <subject> had (whom|which person) as (its |)mayor
      - Who served as mayor of <subject>
      - (Which|What) (person|politician) was the head of government of <subject>
      - Name the (mayor|civic leader) of <subject>
      - What was the name of the mayor of <subject>
      - Who held the office of mayor in <subject>
  commander:
    value: person
    course: successive
    longest: 4
    lists: [commanders, commanding officers]
    cues: [command, captain, appoint, succeed, resign, elect, named, led, head, hire]
    holds:
      - <value> (was|served as) (the |)(commander|commanding officer)
      - <subject> was commanded by <value>
      - <their> (commander|commanding officer) was <value>
      - <value> held the (post|reins) as (commander|commanding officer)
      - <value> commanded <subject>
      - the (commander|commanding officer) was <value> <time>, assisted by <person>
    begins:
      - <value> (became|was appointed|was named) (commander|commanding officer)
      - <value> (succeeded|replaced|took over from) <previous> as (commander|commanding officer)
      - <value> (took over|took office|was installed) as (commander|commanding officer) <time>(|, having come from <town>|, ahead of <person>)
      - the (post|job) of (commander|commanding officer) (went|passed) to <value>
      - <previous> was (succeeded|replaced|followed) as (commander|commanding officer) by <value>
      - <subject> (received|was given) <value> as (commander|commanding officer)
      - <value>(, a native of <town>,|, once an assistant to <person>,) became (commander|commanding officer)
      - <value> was brought in as (commander|commanding officer)
    ends:
      - <value> (resigned|stepped down|retired)
      - <value> (left|gave up) the post
      - <value> (was dismissed|died in office)
      - the appointment (ended|was terminated)
    asks:
      - Who (commanded|was in command of) <subject>
      - Who was the (commander|commanding officer|senior officer) of <subject>
      - <subject> was under the command of (whom|which officer)
      - Who had command of <subject>
      - (Which|What) officer (led|was in charge of) <subject>
      - Name the (commander|commanding officer) of <subject>
      - What was the name of the commander of <subject>
      - Which officer was commanding <subject>
  editor:
    value: person
    course: successive
    lists: [editors, editors-in-chief]
    cues: [edit, appoint, succeed, resign, elect, named, led, head, hire]
    holds:
      - <value> (was|served as) (the |)(editor|editor-in-chief)
      - <subject> was edited by <value>
      - <their> (editor|editor-in-chief) was <value>
      - <value> held the (post|reins) as (editor|editor-in-chief)
      - <value> edited <subject>
      - the (editor|editor-in-chief) was <value> <time>, assisted by <person>
    begins:
      - <value> (became|was appointed|was named) (editor|editor-in-chief)
      - <value> (succeeded|replaced|took over from) <previous> as (editor|editor-in-chief)
      - <value> (took over|took office|was installed) as (editor|editor-in-chief) <time>(|, having come from <town>|, ahead of <person>)
      - the (post|job) of (editor|editor-in-chief) (went|passed) to <value>
      - <previous> was (succeeded|replaced|followed) as (editor|editor-in-chief) by <value>
      - <subject> (appointed|chose|named) <value> as (editor|editor-in-chief)
      - <value>(, a native of <town>,|, once an assistant to <person>,) became (editor|editor-in-chief)
      - <value> was brought in as (editor|editor-in-chief)
    ends:
      - <value> (resigned|stepped down|retired)
      - <value> (left|gave up) the post
      - <value> (was dismissed|died in office)
      - the appointment (ended|was terminated)
    asks:
      - Who edited <subject>
      - Who was the (editor|chief editor) of <subject>
      - <subject> had (whom|which person) as (its |)editor
      - Who was editing <subject>
      - (Which|What) (person|journalist) (ran|was in charge of) the newsroom of <subject>
      - Name the editor of <subject>
      - What was the name of the editor of <subject>
      - Who served as editor of <subject>
  host:
    value: person
    course: successive
    longest: 8
    lists: [hosts, presenters]
    cues: [host, present, anchor, appoint, succeed, resign, elect, named, led, head, hire]
    holds:
      - <value> (was|served as) (the |)(host|presenter)
      - <subject> was (hosted|presented|fronted) by <value>
      - <their> (host|presenter) was <value>
      - <value> held the (post|reins) as (host|presenter)
      - <value> (hosted|presented) <subject>
      - the (host|presenter) was <value> <time>, assisted by <person>
    begins:
      - <value> (became|was appointed|was named) (host|presenter)
      - <value> (succeeded|replaced|took over from) <previous> as (host|presenter)
      - <value> (took over|took office|was installed) as (host|presenter) <time>(|, having come from <town>|, ahead of <person>)
      - the (post|job) of (host|presenter) (went|passed) to <value>
      - <previous> was (succeeded|replaced|followed) as (host|presenter) by <value>
      - <subject> (appointed|chose|named) <value> as (host|presenter)
      - <value>(, a native of <town>,|, once an assistant to <person>,) became (host|presenter)
      - <value> was brought in as (host|presenter)
    ends:
      - <value> (resigned|stepped down|retired)
      - <value> (left|gave up) the post
      - <value> (was dismissed|died in office)
      - the appointment (ended|was terminated)
    asks:
      - Who (hosted|presented) <subject>
      - Who was the (host|presenter|anchor) of <subject>
      - <subject> was (hosted|presented) by (whom|which person)
      - Who was presenting <subject>
      - (Which|What) (person|personality) fronted <subject>
      - Name the (host|presenter) of <subject>
      - What was the name of the host of <subject>
      - Who was the regular host of <subject>
  owner:
    value: owner
    course: unbroken
    longest: 20
    lists: [owners]
    cues: [own, bought, buy, sold, sell, acqui, purchas, merge, inherit, subsidiar, took, taken, passed]
    holds:
      - <subject> (was owned by|belonged to) <value>
      - <value> owned <subject>
      - <subject> was (the property|in the hands|in the possession) of <value>
      - <value> held the title to <subject>
      - <their> owner was <value>
    begins:
      - <subject> was (bought|acquired|purchased|taken over) by <value>
      - <subject> (was sold|passed) to <value> <time>(| for £<number>,000| in a deal arranged by <person>)
      - <value> (bought|acquired|purchased) <subject>
      - <subject> came into the hands of <value>
      - <previous> sold <subject> to <value>
      - ownership (passed|was transferred) (from <previous> |)to <value>
      - <value> (bought|acquired) <subject> from <previous>
      - <subject> changed hands <time>, going to <value>
    asks:
      - Who owned <subject>
      - Who was the (owner|proprietor) of <subject>
      - (To whom did <subject> belong|Who did <subject> belong to)
      - Who was <subject> owned by
      - <subject> was owned by (whom|which owner)
      - Name the owner of <subject>
      - Who (had ownership|was in possession) of <subject>
      - Who was the legal owner of <subject>
  operator:
    value: company
    course: successive
    lists: [operators]
    cues: [operat, run, ran, lease, charter, franchis, manag, service]
    holds:
      - <subject> was operated by <value>
      - <value> operated <subject>
      - <their> operator was <value>
      - day-to-day running was in the hands of <value>
      - <subject> was (worked|run under contract) by <value>
    begins:
      - <value> (took over|assumed) (the operation|the running) of <subject>
      - (operation|the operating contract) (passed|was transferred) (from <previous> |)to <value>
      - <value> (began operating|won the contract to operate) <subject>
      - <subject> was leased to <value>
      - <value> replaced <previous> as operator
    ends:
      - the (contract|lease) (ended|expired)
      - <value> (withdrew|gave up the contract)
      - <value> (ceased|stopped) operating it
      - the arrangement was cancelled
    asks:
      - Who operated <subject>
      - (Which|What) (company|firm|operator) (ran|operated) <subject>
      - (Who|What) was the operator of <subject>
      - Who was operating <subject>
      - <subject> was (run|operated) by (which|what) (company|organisation)
      - Name the operator of <subject>
      - Who was responsible for running <subject>
      - Which company was <subject> operated by
  name:
    value: name
    course: unbroken
    longest: 25
    most: 5
    lists: [names]
    cues: [name, known, called, title, rebrand, designat, styl]
    holds:
      - <subject> was (known as|called|named) <value>
      - <subject> (went by|bore|used) the name <value>
      - <their> (name|official name) was <value>
      - <subject> was styled <value>
    begins:
      - <subject> was (renamed|redesignated|rebranded as) <value>
      - <subject> changed <their> name (from <previous> |)to <value>
      - <subject> (became|became known as) <value> <time>(| after a reorganisation| at the suggestion of <person>)
      - <subject> (took|adopted) the name <value>
      - the name was changed (from <previous> |)to <value>
      - <previous> became <value>
    asks:
      - What was <subject> (called|named|known as)
      - What was the (name|official name|formal title) of <subject>
      - (Under|By) (which|what) name (was <subject> known|did <subject> go)
      - What name did <subject> go by
      - <subject> (had|used|carried) (which|what) name
      - Give the name used by <subject>
      - (Which|What) (name|designation) did <subject> have
      - What was <subject> officially called
  parent:
    value: parent
    course: unbroken
    lists: [parent bodies]
    cues: [part, transfer, under, attach, subordinat, merge, absorb, ministry, department]
    holds:
      - <subject> (was part of|came under|reported to) <value>
      - <subject> was (subordinate|answerable) to <value>
      - <value> (oversaw the work of|was responsible for) <subject>
      - <subject> was an arm of <value>
    begins:
      - <subject> was (placed under|transferred to|attached to) <value>
      - <subject> became part of <value> <time>(|, following a review by <person>)
      - (control|oversight) (passed|moved) (from <previous> |)to <value>
      - <subject> was brought under <value>
      - <value> (took|assumed) (control of|responsibility for) <subject>
    asks:
      - What was the parent (body|organisation) of <subject>
      - (Which|What) (body|organisation) (was <subject> part of|did <subject> fall under)
      - <subject> (belonged|answered) to (which|what) (body|larger organisation)
      - Which body oversaw <subject>
      - Under (which|what) (body|authority) did <subject> operate
      - Name the parent (body|organisation) of <subject>
      - Which (body|authority) controlled <subject>
      - Which organisation did <subject> report to
  ground:
    value: ground
    course: successive
    longest: 25
    lists: [grounds, stadiums, home venues]
    cues: [stadium, ground, park, field, arena, venue, move, home]
    holds:
      - <subject> played (at|<their> home games at) <value>
      - <their> (home ground|stadium) was <value>
      - (home matches|home games) were (held|staged) at <value>
      - <subject> (had the use of|was a tenant at) <value>
    begins:
      - <subject> moved (from <previous> |)(to|into) <value>
      - <subject> (began playing|started hosting games) at <value> <time>(|, which held <number>,000 people)
      - <value> became <their> (home|home ground)
      - <subject> took up a tenancy at <value>
      - <subject> left <previous> for <value>
    ends:
      - the (lease|tenancy) (ended|expired)
      - <subject> (left|moved out of) <value>
      - the ground was (closed|sold)
      - <value> was demolished
    asks:
      - What was the (home ground|home venue|stadium) of <subject>
      - Where did <subject> (play at home|host its games)
      - (Which|What) (stadium|venue|ground) did <subject> (use|call home)
      - Where did <subject> play its home games
      - <subject> was based at (which|what) (stadium|venue)
      - Name the home (ground|field) of <subject>
      - (In|At) (which|what) (stadium|venue) did <subject> play
      - Which ground did <subject> play at
  league:
    value: league
    course: unbroken
    longest: 9
    lists: [leagues, divisions]
    cues: [league, division, promot, relegat, tier, conference, champion]
    holds:
      - <subject> (competed|played) in <value>
      - <subject> was a member of <value>
      - <subject> (spent <their> seasons|held a place) in <value>
      - <subject> campaigned in <value>
    begins:
      - <subject> (entered|joined|was admitted to) <value>
      - <subject> (switched|was moved|was reassigned) (from <previous> |)to <value>
      - <subject> (earned|won|took up) a place in <value> <time>(|, together with <team>)
      - <subject> began competing in <value>
    asks:
      - (Which|What) (league|division|competition) did <subject> (play|compete) in
      - What was the (league|division) of <subject>
      - <subject> (belonged to|took part in) (which|what) (league|division)
      - Which league was <subject> playing in
      - In (which|what) league was <subject>
      - Name the (league|division) of <subject>
      - (Which|What) league was <subject> (part of|a member of)
      - Which division was <subject> in
  seat:
    value: place
    course: unbroken
    longest: 22
    lists: [headquarters, locations]
    cues: [headquarter, based, move, relocat, office, locat, seat, station]
    holds:
      - <subject> was (based|headquartered|located) in <value>
      - <their> (headquarters|main offices) were in <value>
      - <subject> (had <their> seat|occupied premises) in <value>
      - <subject> operated out of <value>
    begins:
      - <subject> (moved|relocated) (from <previous> |)to <value>
      - (the headquarters|the main offices) (moved|were transferred) to <value> <time>(|, where there was more room|, on the orders of <person>)
      - <subject> (set up|opened) new headquarters in <value>
      - <value> became <their> base
      - <subject> left <previous> for new premises in <value>
    asks:
      - Where was <subject> (located|headquartered|situated)
      - (Where|In which place) were the headquarters of <subject>
      - (What|Where) was the (location|seat|base) of <subject>
      - Where was the head office of <subject>
      - <subject> was (based|located) in (which|what) (city|town|place)
      - Name the (location|home base) of <subject>
      - In (which|what) (city|town) did <subject> have its base
      - Where did <subject> have its headquarters
  sovereign:
    value: realm
    course: unbroken
    longest: 30
    lists: [ruling powers]
    cues: [annex, ceded, part, rule, conquer, occup, captur, treaty, incorporat, kingdom, empire]
    holds:
      - <subject> (was part of|belonged to|lay within) <value>
      - <subject> was (ruled|administered|held) by <value>
      - <value> (ruled|controlled|held) <subject>
      - <subject> was a possession of <value>
    begins:
      - <subject> (was ceded|passed|fell) to <value>
      - <subject> was (annexed|conquered|taken) by <value> <time>(|, after a siege led by <person>| under the Treaty of <town>)
      - <subject> (became part of|was incorporated into) <value>
      - <value> (annexed|took control of) <subject>
      - <previous> (ceded|lost) <subject> to <value>
    asks:
      - (Which|What) (country|state) (did <subject> belong to|was <subject> part of)
      - In (which|what) (country|state) was <subject>
      - (Which|What) (power|state) (ruled|controlled) <subject>
      - Which country governed <subject>
      - <subject> (was located in|lay in) (which|what) (country|territory)
      - Name the (country|state) that held <subject>
      - Under (which|what) state was <subject>
      - Which country was <subject> in
  use:
    value: use
    course: successive
    longest: 25
    lists: [uses]
    cues: [use, convert, serve, hous, turned, reopen, became]
    holds:
      - <subject> (was used|served|functioned) as <value>
      - <subject> was in use as <value>
      - <subject> (did duty|was kept) as <value>
      - <subject> was run as <value>
    begins:
      - <subject> was (converted|turned) (from <previous> |)into <value>
      - <subject> (became|reopened as) <value> <time>(|, to plans by <person>)
      - <subject> was (adapted|refitted) (for use |)as <value>
      - <subject> found a new life as <value>
    ends:
      - this use (ended|ceased)
      - <subject> (fell out of use|was left empty)
      - <subject> ceased to be <value>
      - <subject> was shut up
    asks:
      - What was <subject> used (as|for)
      - What (purpose|function) did <subject> (serve|have)
      - What was the (use|function|purpose) of <subject>
      - What was <subject> being used for
      - <subject> (served|functioned) as what
      - Name the (use|function) of <subject>
      - How was <subject> (used|being used)
      - What did <subject> function as
  occupant:
    value: society
    course: successive
    lists: [occupants, tenants]
    cues: [occup, tenant, hous, home, lease, headquarter, move]
    holds:
      - <subject> (housed|was home to|was occupied by) <value>
      - <value> (occupied|rented|had rooms in) <subject>
      - <their> (tenant|occupant) was <value>
      - <subject> (accommodated|sheltered) <value>
    begins:
      - <value> moved into <subject>
      - <subject> (was let to|became the home of) <value>
      - <value> (took a lease on|took up residence in) <subject>
      - <value> set up its offices in <subject>
      - <value> replaced <previous> as (tenant|occupant)
    ends:
      - <value> (moved out|left)
      - the (tenancy|lease) (ended|ran out)
      - <value> vacated the premises
      - <value> handed back the keys
    asks:
      - Who occupied <subject>
      - (Which|What) (organisation|group) (was housed in|was based in|used) <subject>
      - (Who|What) was the (occupant|tenant) of <subject>
      - Who was occupying <subject>
      - <subject> was home to (which|what) (organisation|group)
      - Name the (occupant|tenant) of <subject>
      - (Which|What) body had its premises in <subject>
      - Which organisation did <subject> house
  port:
    value: place
    course: successive
    lists: [home ports]
    cues: [port, based, station, regist, harbour]
    holds:
      - <subject> (sailed out of|was homeported at|was stationed at) <value>
      - <their> home port was <value>
      - <subject> was (registered|berthed) at <value>
      - <subject> worked out of <value>
    begins:
      - <subject> was (transferred|reassigned) (from <previous> |)to <value>
      - <subject> (took up station|was given a berth) at <value>
      - <their> home port (changed|was moved) to <value>
      - <value> became <their> home port
    ends:
      - <subject> (sailed away|left the port)
      - <subject> (left|was withdrawn from) <value>
      - the (deployment|assignment) ended
      - <subject> gave up the berth
    asks:
      - What was the (home port|base port) of <subject>
      - Where was <subject> (stationed|homeported)
      - (Which|What) (port|harbour) was <subject> based at
      - Which port did <subject> sail from
      - <subject> (operated|sailed) from (which|what) port
      - Name the home port of <subject>
      - At (which|what) port was <subject> registered
      - Which port was home to <subject>
  network:
    value: network
    course: successive
    longest: 9
    lists: [broadcasters, networks]
    cues: [air, broadcast, network, channel, shown]
    holds:
      - <subject> (aired|ran|was shown) on <value>
      - <value> (broadcast|carried|aired) <subject>
      - <subject> was (broadcast|transmitted) by <value>
      - <subject> went out on <value>
    begins:
      - <subject> (moved|switched) (from <previous> |)to <value>
      - <value> (picked up|began airing|bought the rights to) <subject>
      - <subject> began (airing|a run) on <value> <time>(|, with <person> as producer)
      - <subject> found a new slot on <value>
    ends:
      - <subject> was (dropped|taken off the air)
      - <value> (dropped|cancelled) it
      - the (run|deal) ended
      - <value> let the rights lapse
    asks:
      - (Which|What) (network|channel|station) (aired|showed|broadcast) <subject>
      - On (which|what) (network|channel) was <subject>
      - (Who|What) was the broadcaster of <subject>
      - Which channel was <subject> on
      - <subject> (appeared|was carried) on (which|what) (network|channel)
      - Name the (network|channel) of <subject>
      - Who broadcast <subject>
      - Which broadcaster carried <subject>
  publisher:
    value: publisher
    course: successive
    lists: [publishers]
    cues: [publish, print, issue, bought, acqui, sold]
    holds:
      - <subject> was (published|issued) by <value>
      - <value> (published|issued) <subject>
      - <their> publisher was <value>
      - <subject> appeared under the imprint of <value>
    begins:
      - <value> (took over|began) (publishing|publication of) <subject>
      - publication (passed|moved) (from <previous> |)to <value>
      - <value> became <their> publisher <time>(|, at the urging of <person>)
      - <subject> joined the list of <value>
      - <value> replaced <previous> as publisher
    ends:
      - the (agreement|contract) ended
      - <value> (withdrew|dropped the title)
      - <value> stopped publishing it
      - publication was suspended
    asks:
      - Who published <subject>
      - (Which|What) (company|publisher|house) (published|issued|put out) <subject>
      - (Who|What) was the publisher of <subject>
      - Who was publishing <subject>
      - <subject> was (published|produced) by (which|what) (company|firm)
      - Name the publisher of <subject>
      - (Which|What) publishing (house|company) handled <subject>
      - Who was <subject> published by
  status:
    value: status
    course: single
    lists: [designations]
    cues: [designat, listed, declar, heritage, monument, landmark, regist, protect]
    begins:
      - <subject> was (designated|declared|listed as) <value>
      - <subject> (gained|was granted) recognition as <value>
      - <subject> was (classified|registered) as <value> <time>(|, after a campaign by <person>)
      - <subject> was recognised as <value>
    asks:
      - (Which|What) (designation|heritage status|protected status) did <subject> (receive|gain)
      - What was <subject> (designated|declared) to be
      - <subject> (received|was given) (which|what) (designation|status)
      - What was <subject> listed as
      - What (status|designation) was (granted|given) to <subject>
      - Name the (designation|status) that <subject> received
      - (Which|What) heritage listing did <subject> obtain
      - What official status was <subject> given
