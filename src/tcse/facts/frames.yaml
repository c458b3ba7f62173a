# How sentences tell relations. The first frame that fits a clause is taken.
#
#   relation  a key of the catalogue, if it has that relation
#   forms     a verb's lemma, any object, and the preposition before the value. "be" makes it
#             passive, and <role> is any post. With "by", the active voice is read too.
#   aspect    event (the default), once (it happens to a subject once), begins, holds or ends
#   of        person, thing, or kinds of subject from the catalogue
#   value     name (the default), place, role, or thing, which needn't be a name
#   marks     the value has a mark of this value of the catalogue; `has` is a pattern instead
#   ask       <verb>, <did> and <done> are the verb's forms, and <what> is "Which album" or "What"
#   holds     the question about the period that it begins, if the catalogue's doesn't fit

# Sport and music
- {relation: loan, of: [athlete], forms: ["be (loan|loan out|lend) to"], ask: Which team was <subject> loaned to}
- {relation: team, aspect: begins, of: [athlete], forms: ["(join|rejoin)", "(sign|re-sign) (for|with)"], ask: Which team did <subject> <verb> <prep>}
- {relation: team, aspect: begins, of: [athlete], forms: ["(transfer|switch) to", "(sign|agree) (contract|deal) (with|for)", "(complete|make) (move|transfer) to"], ask: Which team did <subject> join}
- {relation: team, aspect: begins, of: [athlete], value: team, forms: ["(move|return|move back|go) to"], ask: Where did <subject> <verb> to}
- {relation: team, aspect: begins, of: [athlete], forms: ["be (trade|transfer|sell) to", "be sign (for|to)"], ask: Which team was <subject> <done> to}
- {relation: team, aspect: begins, of: [athlete], forms: ["be (sign|acquire|claim) by"], ask: Which team <did> <subject>}
- {relation: draft, of: [athlete], forms: ["be (draft|select) by"], ask: Which team <did> <subject>}
- {relation: team, aspect: holds, of: [person], forms: ["(play|ride|drive|race) for", "play (football|soccer|basketball|baseball|cricket|hockey|rugby) for"], ask: Which team did <subject> <verb> for}
- {relation: team, aspect: holds, of: [athlete], forms: ["play with"], ask: Which team did <subject> play for}
- {relation: team, aspect: ends, of: [athlete], forms: ["(leave|depart)"], ask: Which team did <subject> leave}
- {relation: team, aspect: ends, of: [athlete], forms: ["be (release|waive|cut) by"], ask: Which team <did> <subject>}
- {relation: debut for, of: [athlete], forms: ["make debut (for|with)", "debut (for|with)"], ask: For which team did <subject> make a debut}
- {relation: debut against, of: [athlete], forms: ["make debut against", "debut against"], ask: Against whom did <subject> make a debut}
- {relation: coaching, aspect: holds, of: [athlete], forms: ["(coach|manage|captain)"], ask: Which team did <subject> <verb>}
- {relation: coaching, aspect: holds, of: [person], forms: [coach], ask: Which team did <subject> coach}
- {relation: label, aspect: begins, marks: label, forms: ["sign (to|with)", "be sign to", "sign (contract|deal) with"], ask: Which record label did <subject> sign with}
- {relation: signing, forms: ["sign with", "sign (contract|deal|agreement) with"], ask: Who did <subject> sign a deal with}
- {relation: league, aspect: begins, of: [thing], marks: league, forms: ["be (promote|relegate|admit) to"], ask: Which league <was> <subject> <done> to}
- {relation: league, aspect: begins, of: [club], marks: league, forms: [join], ask: Which league did <subject> join}
- {relation: league, aspect: holds, of: [club], marks: league, forms: ["(play|compete) in"], ask: In which league did <subject> <verb>}
- {relation: ground, aspect: begins, of: [club], marks: ground, forms: ["(move|relocate) (to|into)"], ask: Which ground did <subject> move to}
- {relation: ground, aspect: holds, of: [club], forms: ["play at", "play (games|matches) at"], ask: Where did <subject> play}
- {relation: victory, forms: ["(defeat|beat)"], ask: Who did <subject> <verb>}
- {relation: defeat, forms: ["be (defeat|beat) by", "lose to"], ask: Who defeated <subject>}
- {relation: team, aspect: holds, of: [person], marks: school, forms: ["play (football|soccer|basketball|baseball|hockey) at"], ask: Where did <subject> play}
- {relation: contest, has: <contest>, forms: ["(compete|participate|play) (in|at)", "take part in", "represent <any> (in|at)"], ask: In which competition did <subject> take part}
- {relation: medal, has: <contest>, forms: ["win (medal|gold|silver|bronze) (at|in)"], ask: At which competition did <subject> win a medal}

# Lives
- {relation: birth, aspect: once, of: [person], value: place, forms: ["be bear (in|at)"], ask: Where was <subject> born}
- {relation: death, aspect: once, of: [person], value: place, forms: ["die in"], ask: Where did <subject> die}
- {relation: spouse, aspect: begins, of: [person], forms: ["(marry|remarry|wed)", "get married to", marry to], ask: Who did <subject> marry}
- {relation: spouse, aspect: holds, of: [person], forms: ["be marry to", "be married to"], ask: Who was <subject> married to}
- {relation: spouse, aspect: ends, of: [person], forms: [divorce], ask: Who did <subject> divorce}
- {relation: meeting, of: [person], forms: [meet], ask: Who did <subject> meet}
- {relation: school, aspect: ends, of: [person], forms: ["graduate (from|at)", be graduate from], ask: Which institution did <subject> graduate from}
- {relation: school, aspect: ends, of: [person], marks: school, forms: ["(receive|earn|obtain|complete|get|gain|take) <degree> (from|at)"], ask: Where did <subject> earn a degree}
- {relation: degree, of: [person], value: thing, has: <degree>, forms: ["(receive|earn|obtain|complete|get|gain)", be award, graduate with], ask: Which degree did <subject> earn}
- {relation: school, aspect: holds, of: [person], forms: ["study at", "study <any> at", "be educate at", "be student at"], ask: Where did <subject> study}
- {relation: school, aspect: holds, of: [person], marks: school, forms: [attend], ask: Which institution did <subject> attend}
- {relation: school, aspect: begins, of: [person], marks: school, forms: ["(enrol|enroll|matriculate) (at|in)", enter, "be admit to"], ask: Which institution did <subject> enter}
- {relation: party, aspect: begins, of: [person], marks: party, forms: ["(join|rejoin)", "(defect|switch) to", become member of], ask: Which party did <subject> join}
- {relation: party, aspect: ends, of: [person], marks: party, forms: ["(leave|quit)", resign from], ask: Which party did <subject> leave}
- {relation: unit, aspect: begins, of: [person], has: 'Army|Navy|Air Force|Regiment|Corps|Squadron|Battalion|Brigade', forms: ["(join|enter)", "enlist (in|with)", "be (commission|draft) (in|into)", "be (post|assign|transfer) to"], ask: Which force or unit did <subject> join}
- {relation: employer, aspect: begins, of: [person], marks: employer, forms: ["(join|rejoin)"], ask: Which organisation did <subject> join}
- {relation: employer, aspect: begins, of: [person], forms: ["join (faculty|staff) (of|at)"], ask: Which organisation did <subject> join}
- {relation: employer, aspect: begins, of: [person], forms: ["be (hire|recruit) by"], ask: Who <did> <subject>}
- {relation: employer, aspect: holds, of: [person], forms: ["work for", "be employ by", "work as <role> for"], ask: Who did <subject> work for}
- {relation: employer, aspect: holds, of: [person], forms: ["(work|teach|lecture) at", "teach <any> at"], ask: Where did <subject> <verb>}
- {relation: employer, aspect: holds, of: [person], forms: ["be <role> at", "(work|serve) as <role> at", be employ at], ask: Where did <subject> work}
- {relation: employer, aspect: begins, of: [person], forms: ["become <role> at", "be (appoint|name) <role> at", "be appoint as <role> at"], ask: Where did <subject> take up a post, holds: Where did <subject> work}
- {relation: rank, aspect: begins, of: [person], value: thing, has: '(?i)\b(?:lieutenant|captain|major|colonel|general|admiral|sergeant|corporal|commander|commodore|marshal|brigadier)$', forms: [be promote to], ask: Which rank was <subject> promoted to}
- {relation: office, aspect: begins, of: [person], value: role, forms: ["be (appoint|elect|re-elect|reelect|promote)", "be (appoint|elect|re-elect|reelect) as", be promote to], ask: Which position was <subject> <done> to}
- {relation: office, aspect: begins, of: [person], value: role, forms: [become, "be (name|make)", "be (name|hire|swear in|install|consecrate) as", take over as, take office as, "(succeed|replace|join) <any> as"], ask: Which position did <subject> take up}
- {relation: office, aspect: holds, of: [person], value: role, forms: ["(serve|act) as", be, "hold (post|position|office) of"], ask: Which position did <subject> hold}
- {relation: office, aspect: holds, of: [person], value: role, forms: [work as, be employ as], ask: Which job did <subject> have}
- {relation: office, aspect: ends, of: [person], value: role, forms: ["(resign|retire|step down|stand down) as"], ask: Which position did <subject> give up}
- {relation: election, of: [person], forms: ["be (elect|re-elect|reelect|appoint) to"], ask: Which body was <subject> <done> to}
- {relation: service, aspect: holds, of: [person], has: 'Army|Navy|Force|Regiment|Corps|House|Senate|Assembly|Council|Parliament|Board|Committee|Congress|Legislature|Court', forms: ["(serve|sit) (in|on)"], ask: <Prep> which body did <subject> serve}
- {relation: membership, aspect: holds, forms: ["be (member|fellow) of", "serve as member of"], ask: What <was> <subject> a <object> of}
- {relation: membership, aspect: begins, forms: ["become (member|fellow) of", "be (elect|make|name|appoint) (member|fellow) of", "be elect as (member|fellow) of"], ask: What did <subject> become a <object> of}
- {relation: membership, aspect: begins, forms: ["(join|rejoin)"], ask: What did <subject> <verb>, holds: What was <subject> part of}
- {relation: leadership, aspect: holds, of: [person], forms: ["(chair|head|command|edit|host)"], ask: What did <subject> <verb>}
- {relation: constituency, aspect: holds, of: [politician], forms: [represent], ask: What did <subject> represent}
- {relation: successor, of: [person], forms: ["be (succeed|replace) by"], ask: Who <did> <subject>}
- {relation: predecessor, of: [person], forms: ["(succeed|replace)"], ask: Who did <subject> <verb>}
- {relation: appointer, of: [person], forms: ["be (appoint|nominate|ordain|consecrate) by"], ask: Who <did> <subject>}
- {relation: residence, aspect: begins, of: [person], value: place, forms: ["(move|relocate|emigrate|immigrate|migrate|retire|move back) to"], ask: Where did <subject> <verb>}
- {relation: residence, aspect: begins, of: [person], value: place, forms: ["settle (in|at)"], ask: Where did <subject> settle}
- {relation: residence, aspect: holds, of: [person], value: place, forms: ["(live|reside) (in|at)"], ask: Where did <subject> live}
- {relation: workplace, aspect: holds, of: [person], value: place, forms: ["(work|teach) in"], ask: Where did <subject> <verb>}
- {relation: journey, value: place, forms: ["(go|travel|sail|flee) to"], ask: Where did <subject> <verb>}
- {relation: journey, value: place, forms: [return to], ask: To which place did <subject> return}
- {relation: journey, value: place, forms: ["(sail|emigrate) from"], ask: From where did <subject> <verb>}
- {relation: journey, value: place, forms: ["arrive (in|at)"], ask: Where did <subject> arrive}
- {relation: journey, value: place, forms: ["be (send|deploy|exile|deport) to"], ask: Where <was> <subject> <done>}
- {relation: award, forms: ["be induct (into|to)"], ask: What <was> <subject> inducted into}
- {relation: award, value: thing, has: <prize>, forms: ["(receive|earn)", "be (award|give)", "be (honor|honour|present|award) with"], ask: Which award did <subject> receive}
- {relation: award, value: thing, has: '<prize>|[Cc]hampionship|[Tt]itle|Cup|League|Open|Tournament', forms: [win], ask: What did <subject> win}
- {relation: nomination, value: thing, has: <prize>, forms: ["be (nominate|shortlist) for"], ask: Which award <was> <subject> <done> for}
- {relation: role, of: [actor], forms: ["(play|portray|voice)", "be cast as"], ask: Which role did <subject> take}
- {relation: performance, forms: ["(perform|exhibit|sing) at"], ask: Where did <subject> <verb>}
- {relation: journey, of: [person], value: place, forms: ["(visit|tour)"], ask: Which place did <subject> <verb>}
- {relation: country, of: [athlete], value: place, forms: [represent, compete for], ask: Which side did <subject> represent}
- {relation: appearance, of: [person], value: work, forms: ["(star|appear|act|co-star) in", "appear on"], ask: <Prep> which <noun> did <subject> <verb>}

# Things, firms and places
- {relation: owner, aspect: begins, of: [thing], value: party, forms: ["be (buy|purchase|acquire|take over|inherit) by"], ask: Who <did> <subject>}
- {relation: owner, aspect: begins, of: [thing], value: party, forms: ["be (sell|donate|bequeath) to"], ask: Who <was> <subject> <done> to}
- {relation: owner, aspect: begins, of: [thing], value: party, forms: ["pass to", be pass to], ask: Who did <subject> pass to}
- {relation: owner, aspect: holds, of: [thing], value: party, forms: [be own by], ask: Who owned <subject>}
- {relation: operator, aspect: holds, of: [thing], value: party, forms: ["be (operate|run) by"], ask: Who <did> <subject>}
- {relation: name, aspect: begins, of: [thing], forms: ["be (rename|rebrand|redesignate|re-designate|rechristen)", "be (rename|rebrand|redesignate) (as|to)", "(rebrand|rename) (as|to)", change name to, rename itself, become known as], ask: What <was> <subject> renamed}
- {relation: name, aspect: holds, of: [thing], forms: ["be know as", "be call", "(trade|operate) as"], ask: What <was> <subject> called}
- {relation: seat, aspect: begins, of: [thing], value: place, forms: ["(move|relocate) to", "be (move|relocate) to"], ask: Where did <subject> move}
- {relation: seat, aspect: begins, of: [thing], value: place, forms: ["(move|relocate) (headquarters|office) to"], ask: Where did <subject> move its headquarters}
- {relation: seat, aspect: holds, of: [thing], value: place, forms: ["be (base|headquarter|locate|station|house) (in|at)"], ask: Where <was> <subject> <done>}
- {relation: parent, aspect: begins, of: [thing], forms: ["become (part|subsidiary|division) of"], ask: What did <subject> become part of}
- {relation: parent, aspect: begins, of: [thing], forms: ["be (merge|incorporate|absorb|integrate|amalgamate) into", "be (assign|transfer|annex|attach|cede) to"], ask: What <was> <subject> <done> <prep>}
- {relation: parent, aspect: holds, of: [thing], forms: ["be (part|subsidiary) of"], ask: What <was> <subject> part of}
- {relation: parent, aspect: holds, of: [thing], forms: [belong to], ask: What did <subject> belong to}
- {relation: merger, of: [thing], forms: ["(merge|amalgamate) (with|into)", "be (merge|amalgamate) with"], ask: What did <subject> merge <prep>}
- {relation: partner, forms: ["(partner|collaborate|team up) with"], ask: Who did <subject> <verb> with}
- {relation: status, of: [thing], has: 'Regist|List|NRHP', forms: ["be list (on|in)", be add to, be place on], ask: <Prep> which register <was> <subject> <done>}
- {relation: exchange, of: [thing], has: 'Exchange|NASDAQ|Nasdaq|NYSE|AIM', forms: ["be (list|float) on", "(list|float|go public) on", go public on], ask: On which exchange <was> <subject> listed}
- {relation: status, of: [thing], forms: ["be (designate|declare)", "be (designate|declare|list) as"], ask: What <was> <subject> designated as}
- {relation: founder, aspect: once, of: [thing], value: party, forms: ["be (found|co-found|establish|form|create|start|set up|build|construct|design|erect|organize|organise) by"], ask: Who <did> <subject>}
- {relation: origin, aspect: once, of: [thing], value: place, forms: ["be (found|establish|form|build|incorporate) in"], ask: Where <was> <subject> <done>}
- {relation: publisher, of: [thing], value: party, forms: ["be (release|publish|issue|reissue|re-release|distribute) by"], ask: Who <did> <subject>}
- {relation: publisher, of: [thing], marks: label, forms: ["be (release|issue|reissue) (on|through|via|under)"], ask: Which label <did> <subject>}
- {relation: publisher, of: [thing], forms: ["be release (through|via)"], ask: Which label <did> <subject>}
- {relation: album, of: [thing], value: work, forms: ["be include on"], ask: On which release <was> <subject> included}
- {relation: network, of: [thing], forms: ["(air|premiere|debut|run) on", "be (broadcast|air) on"], ask: Which network showed <subject>}
- {relation: premiere, of: [thing], forms: ["premiere at", "have premiere at", "be (premiere|screen|perform|exhibit|unveil) at"], ask: Where <was> <subject> presented}
- {relation: venue, of: [thing], value: place, forms: ["be (hold|play) (in|at)", "take place (in|at)"], ask: Where <was> <subject> held}
- {relation: describer, of: [thing], value: party, forms: ["be (describe|discover) by"], ask: Who <did> <subject>}
- {relation: maker, of: [thing], value: party, forms: ["be (write|compose|direct|produce|record|develop|manufacture|cover|paint|translate) by"], ask: Who <did> <subject>}
- {relation: handling, of: [thing], value: party, forms: ["be (open|launch|restore|rebuild|renovate|capture|occupy|annex|conquer|sink|lease|consecrate|inaugurate|commission|order|visit|sign|approve|adopt) by"], ask: Who <did> <subject>}
- {relation: keeping, aspect: holds, of: [thing], value: party, forms: ["be (lead|manage|coach|head|chair|edit|host|present|command|represent|rule|use) by"], ask: Who <did> <subject>}
- {relation: use, aspect: holds, of: [thing], value: thing, forms: [be use as, serve as], ask: What <was> <subject> used as}
- {relation: use, aspect: begins, of: [thing], value: thing, forms: ["be (convert|turn|transform) (into|to)"], ask: What <was> <subject> converted into}
- {relation: replacement, of: [thing], forms: ["be (replace|supersede) by"], ask: What <did> <subject>}
- {relation: expansion, of: [company], value: place, forms: ["expand (to|into)"], ask: Where did <subject> expand}

# What anyone does
- {relation: acquisition, value: thing, forms: ["(buy|purchase|acquire|take over)"], ask: <what> did <subject> <verb>}
- {relation: sale, value: thing, forms: ["(sell|spin off|divest)"], ask: <what> did <subject> <verb>}
- {relation: foundation, value: thing, forms: ["(found|co-found|establish|start|set up|form|open|build|launch|introduce|unveil|create)"], ask: <what> did <subject> <verb>}
- {relation: closure, of: [thing], value: thing, forms: ["(close|discontinue)"], ask: <what> did <subject> <verb>}
- {relation: work, value: work, forms: ["(publish|release|write|co-write|record|compose|direct|produce|design|paint|illustrate|develop|invent|patent|translate)"], ask: <what> did <subject> <verb>}
- {relation: hosting, of: [thing], forms: [host], ask: What did <subject> host}
- {relation: membership, aspect: ends, of: [person], forms: ["(leave|quit)", "(resign|retire) from"], ask: What did <subject> <verb> <prep>}
