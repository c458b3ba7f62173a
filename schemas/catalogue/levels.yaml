# The pages and questions of levels 2 to 4. docs/levels.md gives the format.
levels:
  kinds:
    person: {links: [employer, residence]}
    athlete: {links: [team, residence]}
    politician: {links: [office, party, residence]}
    club:
      names: [<invented> (United|City|Rovers|Athletic|Wanderers|Albion|Rangers)]
      links: [coach, chair, owner]
    company:
      noun: firm
      names: [<surname> (Industries|Holdings|Engineering|Motors|Textiles|Shipping|Brewing|Steel)]
      links: [chair, executive, seat]
    town:
      names: [(North|South|East|West|Upper|Lower|Great|Little|Port|Old) <invented>]
      links: [mayor, treasurer]
    periodical:
      noun: paper
      names: [the <invented> (Herald|Gazette|Courier|Chronicle|Post|Observer)]
      links: [editor, owner]
    ship:
      names: [(SS|MV|MS) <surname>]
      links: [captain, owner]
  chains:
    - [club, company, town]
    - [periodical, company, town]
    - [ship, company, town]
    - [person, company, town]
  # A link's own wordings replace these, which suit a post.
  wordings:
    period:
      - <holds> from <first> (to|until) <last>
      - <holds> from <first> to <last>
      - <holds> between <first> and <last>
      - from <first> to <last>, <holds>
    starting:
      - <holds> for <length>, (starting|beginning) <when>
      - (starting|beginning) <when>, <holds> for <length>
    ending: ["<holds> for <length>, ending <when>"]
    correction: ["correction: <event> <when>, not <wrong>"]
    date: [in <date>]
    later: [<length> after <event>]
    earlier: [<length> before <event>]
    when: [when <event>]
    while: [while <holds>]
    at: [<asks> <when>, "<when>, <asks>"]
    suppose: ["suppose that <event> <when> rather than <wrong>, and that no other date changes"]
    which: [who was <pick>]
    holds: [<value> (was|served as) <role> of <subject>, <value> was its <role>]
    begins: [<value> (became|took over as) <role> of <subject>, <value> became its <role>]
    ends: [<value> stepped down as <role> of <subject>, <value> stepped down as its <role>]
    count: [<subject> has had <count> <roles> in all]
    asks: [who was (the |)<role> of <subject>]
    after: [who succeeded <value> as <role> of <subject>, <asks> (just|directly|immediately) after <value>]
    before: [<asks> (just|directly|immediately) before <value>]
    next: [who was the next <role> of <subject> after <value>]
    previous: [who preceded <value> as <role> of <subject>]
    most: [<asks> (the longest|for the longest time)]
    least: [<asks> for the shortest time]
    nth: [the <nth> <role> of <subject>, its <nth> <role>]
    longest: [the longest-serving <role> of <subject>, its longest-serving <role>]
    shortest: [the shortest-serving <role> of <subject>, its shortest-serving <role>]
    arrives: [<pick> took over]
    leaves: [<pick> stepped down]
  links:
    coach:
      value: person
      role: [coach, coaches]
      longest: 6
      wordings:
        holds: [<value> coached <subject>, <value> was <role> of <subject>, <value> was its <role>]
        asks: [who coached <subject>, who was the <role> of <subject>]
    chair:
      value: person
      role: [chair, chairs]
      wordings:
        holds: [<value> chaired <subject>, <value> was <role> of <subject>, <value> was its <role>]
        asks: [who chaired <subject>, who was the <role> of <subject>]
    executive: {value: person, role: [chief executive, chief executives], longest: 8}
    mayor: {value: person, role: [mayor, mayors], longest: 8}
    treasurer: {value: person, role: [treasurer, treasurers], longest: 14}
    captain: {value: person, role: [captain, captains], longest: 6}
    editor:
      value: person
      role: [editor, editors]
      longest: 8
      wordings:
        holds: [<value> edited <subject>, <value> was <role> of <subject>, <value> was its <role>]
        asks: [who edited <subject>, who was the <role> of <subject>]
    owner:
      value: company
      role: [owner, owners]
      longest: 14
      wordings:
        holds: [<value> owned <subject>, <subject> (belonged to|was owned by) <value>, <value> owned it]
        begins: [<value> (bought|acquired) <subject>, <value> bought it]
        ends: [<value> sold <subject>, <value> sold it]
        asks: [(who|which firm) owned <subject>]
        after: [<asks> (just|directly|immediately) after <value>]
        before: [<asks> (just|directly|immediately) before <value>]
        next: [who was the next <role> of <subject> after <value>]
        previous: [who was the previous <role> of <subject> before <value>]
        longest: []
        shortest: []
        arrives: [<pick> bought it]
        leaves: [<pick> sold it]
        then: [the firm that then owned <subject>, the firm that then owned the <noun>]
        inner: [the owner of <subject>, the <noun>'s owner]
        dated: [the firm that owned <subject> <when>]
    seat:
      value: town
      role: [town, towns]
      longest: 16
      wordings:
        holds: [<subject> (was based|had its head office) in <value>, it was based in <value>]
        begins: [<subject> set up its head office in <value>, it set up its head office in <value>]
        ends: [<subject> closed its head office in <value>, it closed its head office in <value>]
        count: [<subject> has been based in <count> <roles> in all]
        asks: [where was <subject> based]
        after: [<asks> (just|directly) after leaving <value>]
        before: [<asks> (just|directly) before moving to <value>]
        next: [what was <subject>'s next base after <value>]
        previous: [what was <subject>'s previous base before <value>]
        which: [which was <pick>]
        nth: [the <nth> <role> that <subject> was based in]
        longest: []
        shortest: []
        arrives: []
        leaves: []
        then: [the town where <subject> was then based, the town where the <noun> was then based]
        dated: [the town where <subject> was based <when>]
    employer:
      value: company
      role: [employer, employers]
      longest: 8
      wordings:
        holds: [<subject> (worked for|was employed by) <value>, <they> worked for <value>]
        begins: [<subject> started work at <value>, <they> started work at <value>]
        ends: [<subject> left <value>, <they> left <value>]
        asks: [which (firm|company|employer) did <subject> work for, who employed <subject>]
        after: [<asks> (just|directly|immediately) after <value>]
        before: [<asks> (just|directly|immediately) before <value>]
        next: [(who|what) was <subject>'s next <role> after <value>]
        previous: [(who|what) was <subject>'s previous <role> before <value>]
        least: [which employer did <subject> stay with for the shortest time]
        nth: [<subject>'s <nth> <role>]
        longest: []
        shortest: []
        arrives: []
        leaves: []
        then: [the firm that then employed <subject>, the firm that then employed <them>]
        inner: [<subject>'s employer, <their> employer]
        dated: [the firm that employed <subject> <when>]
    team:
      value: club
      role: [club, clubs]
      longest: 4
      wordings:
        holds: [<subject> played for <value>, <they> played for <value>]
        begins: [<subject> signed for <value>, <they> signed for <value>]
        ends: [<subject> stopped playing for <value>, <they> stopped playing for <value>]
        count: [<subject> has played for <count> <roles> in all]
        asks: [which (club|team) did <subject> play for]
        after: [<asks> (just|directly|immediately) after <value>]
        before: [<asks> (just|directly|immediately) before <value>]
        next: [what was <subject>'s next <role> after <value>]
        previous: [what was <subject>'s previous <role> before <value>]
        which: [(which|what) was <pick>]
        least: [which club did <subject> stay with for the shortest time]
        nth: [the <nth> <role> that <subject> played for]
        longest: []
        shortest: []
        arrives: []
        leaves: []
    residence:
      value: town
      role: [town, towns]
      longest: 12
      most: 5
      wordings:
        holds: [<subject> lived in <value>, <they> lived in <value>]
        begins: [<subject> moved to <value>, <they> moved to <value>]
        ends: [<subject> moved away from <value>, <they> moved away from <value>]
        count: [<subject> has lived in <count> <roles> in all]
        asks: [where did <subject> live, which town did <subject> live in]
        after: [<asks> (just|directly) after leaving <value>]
        before: [<asks> (just|directly) before moving to <value>]
        next: [<asks> next after leaving <value>]
        previous: [what was <subject>'s previous home before <value>]
        which: [(which|what) was <pick>]
        nth: [the <nth> <role> that <subject> lived in]
        longest: []
        shortest: []
        arrives: []
        leaves: []
    office:
      value: office
      role: [post, posts]
      longest: 6
      wordings:
        holds: [<subject> (served as|held the post of) <value>, <they> served as <value>]
        begins: [<subject> became <value>, <they> became <value>]
        ends: [<subject> stepped down as <value>, <they> stepped down as <value>]
        count: [<subject> has held <count> <roles> in all]
        asks: [which (post|office|position) did <subject> hold]
        after: [<asks> (just|directly|immediately) after serving as <value>]
        before: [<asks> (just|directly|immediately) before becoming <value>]
        next: [what was <subject>'s next <role> after <value>]
        previous: [what was <subject>'s previous <role> before <value>]
        which: [(which|what) was <pick>]
        nth: [the <nth> <role> that <subject> held]
        longest: []
        shortest: []
        arrives: []
        leaves: []
    party:
      value: party
      role: [party, parties]
      longest: 12
      most: 4
      wordings:
        holds: [<subject> was a member of <value>, <they> was a member of <value>]
        begins: [<subject> joined <value>, <they> joined <value>]
        ends: [<subject> resigned from <value>, <they> resigned from <value>]
        count: [<subject> has been a member of <count> <roles> in all]
        asks: [which party did <subject> belong to]
        after: [<asks> (just|directly|immediately) after <value>]
        before: [<asks> (just|directly|immediately) before <value>]
        next: [what was <subject>'s next <role> after <value>]
        previous: [what was <subject>'s previous <role> before <value>]
        which: [(which|what) was <pick>]
        nth: [the <nth> <role> that <subject> belonged to]
        longest: []
        shortest: []
        arrives: []
        leaves: []
