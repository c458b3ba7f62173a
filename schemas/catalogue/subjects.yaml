# The kinds of subject. A person of no known calling is of the first kind. docs/histories.md gives the format.
subjects:
  person:
    nouns: [person, engineer, lawyer, physician, architect, businessperson, banker, accountant, inventor, designer, manager, developer, consultant, nurse, analyst, cyclist, martial artist, boxer, wrestler, swimmer, athlete, chess player, poker player, bridge player, snooker player, darts player, tennis player, squash player, badminton player]
    relations: [employer, job, school, residence, spouse, award, membership, citizenship]
    first_year: 1800
    origins:
      - <subject> was born
      - <subject> was born <time> in <town>
    events:
      - <subject> took up (sailing|chess|gardening)
      - <their> (father|mother|brother|sister) died
      - <subject> (met|befriended|fell out with) <person>
      - <subject> (visited|made a short trip to) <town>
      - <subject> published a (memoir|book of essays|pamphlet)
      - <their> (son|daughter) was born
      - <subject> was interviewed by <person>
      - <subject> gave a talk to <company>
      - <subject> (patented|demonstrated) a new (pump|process|instrument)
      - <subject> spoke at a conference in <town>
  athlete:
    nouns: [footballer, football player, basketball player, baseball player, cricketer, hockey player, rugby player, volleyball player, player, goalkeeper, midfielder, defender]
    relations: [team, spouse, award, residence, citizenship]
    first_year: 1900
    seasons: true
    origins:
      - <subject> was born
      - <subject> was born <time> in <town>
    events:
      - <subject> took up (golf|chess|painting)
      - <subject> (opened a sports shop|played in a charity match) in <town>
      - <subject> was sent off against <team>
      - <their> (son|daughter) was born
      - <subject> (ran a marathon|gave a talk at a school) in <town>
      - <subject> wrote a book with <person>
      - <subject> set a record against <team>
  politician:
    nouns: [politician, diplomat, civil servant, activist, judge]
    relations: [office, party, school, spouse, residence, award]
    first_year: 1800
    origins:
      - <subject> was born
      - <subject> was born <time> in <town>
    events:
      - <subject> took up (sailing|chess|gardening)
      - <their> (father|mother|brother|sister) died
      - <subject> (met|befriended|fell out with) <person>
      - <subject> (visited|made a short trip to) <town>
      - <subject> published a (memoir|book of essays|pamphlet)
      - <their> (son|daughter) was born
      - <subject> was interviewed by <person>
      - <subject> gave a talk to <company>
      - <subject> (spoke against|campaigned for) the (Land|Water|Schools) Bill
      - <subject> (debated|criticised) <person> in <town>
  officer:
    nouns: [army officer, soldier, military officer, officer, general]
    relations: [rank, unit, award, spouse, school]
    first_year: 1800
    origins:
      - <subject> was born
      - <subject> was born <time> in <town>
    events:
      - <subject> took up (sailing|chess|gardening)
      - <their> (father|mother|brother|sister) died
      - <subject> (met|befriended|fell out with) <person>
      - <subject> (visited|made a short trip to) <town>
      - <subject> published a (memoir|book of essays|pamphlet)
      - <their> (son|daughter) was born
      - <subject> was interviewed by <person>
      - <subject> gave a talk to <company>
      - <subject> was wounded (at|near) <town>
      - <subject> wrote a manual of (gunnery|tactics)
  scholar:
    nouns: [scientist, historian, physicist, chemist, mathematician, economist, botanist, biologist, astronomer, philosopher, geologist, linguist, scholar, academic]
    relations: [employer, school, award, membership, residence, spouse, citizenship]
    first_year: 1800
    origins:
      - <subject> was born
      - <subject> was born <time> in <town>
    events:
      - <subject> took up (sailing|chess|gardening)
      - <their> (father|mother|brother|sister) died
      - <subject> (met|befriended|fell out with) <person>
      - <subject> (visited|made a short trip to) <town>
      - <subject> published a (memoir|book of essays|pamphlet)
      - <their> (son|daughter) was born
      - <subject> was interviewed by <person>
      - <subject> gave a talk to <company>
      - <subject> published a (paper|monograph) with <person>
      - <subject> (described|proposed) a new (method|theory)
  writer:
    nouns: [writer, novelist, poet, journalist, playwright, author, critic]
    relations: [residence, spouse, award, employer, membership, school, citizenship]
    first_year: 1800
    origins:
      - <subject> was born
      - <subject> was born <time> in <town>
    events:
      - <subject> took up (sailing|chess|gardening)
      - <their> (father|mother|brother|sister) died
      - <subject> (met|befriended|fell out with) <person>
      - <subject> (visited|made a short trip to) <town>
      - <subject> published a (memoir|book of essays|pamphlet)
      - <their> (son|daughter) was born
      - <subject> was interviewed by <person>
      - <subject> gave a talk to <company>
      - <subject> translated the (poems|letters) of <person>
  artist:
    nouns: [painter, sculptor, artist, photographer, illustrator]
    relations: [residence, spouse, award, membership, school, citizenship]
    first_year: 1800
    origins:
      - <subject> was born
      - <subject> was born <time> in <town>
    events:
      - <subject> took up (sailing|chess|gardening)
      - <their> (father|mother|brother|sister) died
      - <subject> (met|befriended|fell out with) <person>
      - <subject> (visited|made a short trip to) <town>
      - <subject> published a (memoir|book of essays|pamphlet)
      - <their> (son|daughter) was born
      - <subject> was interviewed by <person>
      - <subject> gave a talk to <company>
      - <subject> exhibited in <town>
      - <subject> made a portrait of <person>
  actor:
    nouns: [actor, actress, film director, filmmaker, dancer]
    relations: [residence, spouse, award, school, citizenship]
    first_year: 1915
    origins:
      - <subject> was born
      - <subject> was born <time> in <town>
    events:
      - <subject> took up (sailing|chess|gardening)
      - <their> (father|mother|brother|sister) died
      - <subject> (met|befriended|fell out with) <person>
      - <subject> (visited|made a short trip to) <town>
      - <subject> published a (memoir|book of essays|pamphlet)
      - <their> (son|daughter) was born
      - <subject> was interviewed by <person>
      - <subject> gave a talk to <company>
      - <subject> made a film with <person>
  musician:
    nouns: [musician, singer, composer, pianist, guitarist, songwriter, violinist]
    relations: [label, spouse, award, residence, school]
    first_year: 1935
    origins:
      - <subject> was born
      - <subject> was born <time> in <town>
    events:
      - <subject> took up (sailing|chess|gardening)
      - <their> (father|mother|brother|sister) died
      - <subject> (met|befriended|fell out with) <person>
      - <subject> (visited|made a short trip to) <town>
      - <subject> published a (memoir|book of essays|pamphlet)
      - <their> (son|daughter) was born
      - <subject> was interviewed by <person>
      - <subject> gave a talk to <company>
      - <subject> (toured|performed) with <person>
      - <subject> sang at a festival in <town>
  club:
    nouns: [club, football club, team, sports club]
    relations: [coach, chair, ground, league, name, owner]
    names:
      - <team>
    first_year: 1880
    seasons: true
    origins:
      - <subject> was (founded|established|formed)
      - <subject> was (founded|established) <time> by <person>
    events:
      - <subject> (beat|lost to|drew with) <team> in a cup (final|tie)
      - <person> scored <number> goals for <subject>
      - <subject> (toured|held a training camp in) <country>
      - <subject> introduced a new (crest|kit)
      - <subject> was fined for crowd trouble
      - <subject> started a youth academy
  company:
    nouns: [company, firm, manufacturer, business, corporation, bank, airline, brewery, retailer]
    relations: [executive, owner, name, seat, chair]
    names:
      - <company>
    first_year: 1800
    origins:
      - <subject> was (founded|established|formed)
      - <subject> was (founded|established) <time> by <person>
    events:
      - <subject> (opened|closed) a (branch|warehouse|depot) in <town>
      - <subject> (won|lost) a lawsuit against <company>
      - <subject> (laid off|took on) <number> workers
      - <subject> began exporting to <country>
      - a strike halted work at <subject>
      - <subject> reported a record (profit|loss)
      - <person> designed a new logo for <subject>
  school:
    nouns: [school, college, university, academy]
    relations: [head, name, seat, parent]
    names:
      - (<town>|<surname>|St <given>) <noun>
      - <town> (Technical|Central|Commercial) <noun>
    first_year: 1800
    origins:
      - <subject> was (founded|established|formed)
      - <subject> was (founded|established) <time> by <person>
    events:
      - a (fire|storm|flood) damaged <subject>
      - <subject> was (visited|inspected) by <person>
      - <person> wrote a history of <subject>
      - <subject> (opened|built) a new (library|laboratory|hall)
      - <subject> admitted <number> students
      - <subject> began teaching <field>
      - <subject> received a gift from <person>
  institution:
    nouns: [institute, museum, agency, organisation, organization, library, hospital, observatory]
    relations: [head, name, seat, parent]
    names:
      - the (<surname>|<town>|Royal <town>|<person>) <noun>
      - the (National|Central|Municipal|Imperial|Federal) (Research|Naval|Medical|Technical) <noun>
    first_year: 1800
    origins:
      - <subject> was (founded|established|formed)
      - <subject> was (founded|established) <time> by <person>
    events:
      - a (fire|storm|flood) damaged <subject>
      - <subject> was (visited|inspected) by <person>
      - <person> wrote a history of <subject>
      - <subject> (held|organised) (a conference|an exhibition) with <society>
      - <subject> received a gift from <person>
      - the budget of <subject> was (cut|doubled)
  association:
    nouns: [association, society, union, federation, party]
    relations: [chair, name, seat]
    names:
      - the (<town>|National|International) (Workers|Farmers|Reform|Citizens|Progress) <noun>
    first_year: 1800
    origins:
      - <subject> was (founded|established|formed)
      - <subject> was (founded|established) <time> by <person>
    events:
      - <subject> held a congress in <town>
      - <subject> (published|adopted) a new (charter|programme)
      - <subject> counted <number>,000 members
      - <subject> (quarrelled|made a pact) with <society>
      - <person> wrote a history of <subject>
  town:
    nouns: [town, city, village, municipality, borough]
    relations: [mayor, sovereign, name]
    names:
      - <invented>
    first_year: 1800
    origins:
      - <subject> was (founded|first settled)
      - <subject> was (founded|laid out) <time> by <person>
    events:
      - a (fire|storm|flood) damaged <subject>
      - <subject> was (visited|inspected) by <person>
      - <person> wrote a history of <subject>
      - the railway reached <subject>
      - <subject> had <number>,000 inhabitants
      - a (bridge|market hall|hospital) was built in <subject>
      - cholera broke out in <subject>
  building:
    nouns: [building, house, mill, castle, hall, palace, mansion, theatre, hotel, church]
    relations: [owner, use, occupant, status]
    names:
      - the (<surname>|<invented>|Old <invented>) <noun>
    first_year: 1800
    origins:
      - <subject> was (built|completed)
      - <subject> was built <time> to a design by <person>
    events:
      - a (fire|storm|flood) damaged <subject>
      - <subject> was (visited|inspected) by <person>
      - <person> wrote a history of <subject>
      - the (roof|east wing|tower) of <subject> was (rebuilt|repaired)
      - <subject> was (painted|photographed) by <person>
      - <subject> was struck by lightning
  ship:
    nouns: [ship, vessel, steamer, ferry, liner]
    relations: [owner, operator, name, port, commander]
    names:
      - (SS|MV|MS) (<invented>|<surname>)
      - (SS|MV) <invented> (Star|Castle|Queen|Trader)
    first_year: 1850
    origins:
      - <subject> was (launched|completed)
      - <subject> was (launched|built) <time> at <town>
    events:
      - <subject> (ran aground|was damaged in a gale) (off|near) <town>
      - <subject> collided with a (tug|trawler|barge)
      - <subject> (received|was fitted with) new (engines|boilers)
      - <subject> rescued <number> people
      - <subject> carried <person> to <town>
  railway:
    nouns: [railway, line, railway line, tramway]
    relations: [owner, operator, name]
    names:
      - the <invented> (Valley|Coast|Light) Railway
      - the <invented> (Branch|Loop) Line
    first_year: 1840
    origins:
      - <subject> (opened|was opened|was completed)
    events:
      - a (landslide|flood) blocked <subject>
      - <subject> was (electrified|resignalled)
      - a train was derailed near <town>
      - <subject> carried <number>,000 passengers
  formation:
    nouns: [unit, regiment, squadron, brigade, battalion]
    relations: [commander, parent, seat, name]
    names:
      - the (1st|2nd|3rd|4th|7th|9th|12th|21st|45th|52nd) (Infantry|Cavalry|Artillery|Engineer|Signal) <noun>
    first_year: 1800
    origins:
      - <subject> was (formed|raised|activated)
    events:
      - <subject> (held exercises|went on manoeuvres) near <town>
      - <subject> was inspected by <person>
      - <subject> received new (colours|equipment)
      - <subject> lost <number> men to fever
  periodical:
    nouns: [magazine, newspaper, journal, periodical]
    relations: [editor, publisher, name, seat]
    names:
      - the <town> (Herald|Gazette|Review|Observer|Courier|Chronicle)
      - the (Weekly|Monthly|Evening|National) (Review|Messenger|Record|Mirror)
    first_year: 1800
    origins:
      - <subject> was (founded|established|formed)
      - <subject> was (founded|established) <time> by <person>
    events:
      - <subject> ran a series by <person>
      - <subject> was sued by <person>
      - <subject> reached a circulation of <number>,000
      - <subject> (raised|halved) <their> price
  show:
    nouns: [show, programme, television series, game show, talk show, program]
    relations: [host, network, name]
    names:
      - (Good Morning|Tonight in|Live from) <town>
      - (Talking|Brain|Money|Country|Weekend) (Point|Matters|Watch|Game|Hour)
    first_year: 1955
    origins:
      - <subject> (was created|was first made)
      - <subject> was (created|devised) <time> by <person>
    events:
      - <person> was a guest on <subject>
      - <subject> drew <number>0,000 viewers
      - <subject> got a new (theme tune|set)
      - <person> complained about <subject>
