# Invented texts and their dated facts (model-labelled). benchmarks/facts.py gives the format.

- title: Tolland Brewery
  kind: prose
  text: |
    Tolland Brewery was founded by Ezra Tolland in 1868. The family sold it to Wexcombe Ales in 1952, and it was taken over by Brightmoor Drinks in 1989.
  facts: |
    founder | Ezra Tolland | 1868
    owner | Wexcombe Ales | 1952..1989
    owner | Brightmoor Drinks | 1989..

- title: Marit Solheim
  kind: prose
  text: |
    Marit Solheim (born 4 June 1961 in Narvik) is a marine engineer. She worked for Fjellstad Yards from 1985 to 1996, and has been employed by Orca Propulsion since 1997.
  facts: |
    birth | Narvik | 1961-06-04
    employer | Fjellstad Yards | 1985..1996
    employer | Orca Propulsion | 1997..

- title: About us
  subject: Quillon Software
  kind: prose
  text: |
    Quillon Software is a company that makes payroll tools. It was established in Dundee in 2004. The company moved its headquarters to Glasgow in March 2011 and to Edinburgh in 2019.
  facts: |
    origin | Dundee | 2004
    ? seat | Dundee | 2004..2011-03
    seat | Glasgow | 2011-03..2019
    seat | Edinburgh | 2019..

- title: Ambry Vale Cricket Club
  kind: prose
  text: |
    The club played at Tanner's Field from 1902 until 1947. Since 1947 it has played at Rectory Meadow.
  facts: |
    ground | Tanner's Field | 1902..1947
    ground | Rectory Meadow | 1947..

- title: Fenwright Tools
  kind: prose
  text: |
    Fenwright Tools is a manufacturer of hand saws. Colin Abara became managing director in 1983. He was succeeded by Judith Kerslake in 1997, who ran the firm until 2010.
  facts: |
    Managing director | Colin Abara | 1983..1997
    Managing director | Judith Kerslake | 1997..2010

- title: Devika Rao
  kind: prose
  text: |
    Devika Rao is a lawyer. She studied at Ellesmere University between 1994 and 1998. In 1999 she joined Hartwell Coombe LLP, and she left the firm in 2007.
  facts: |
    school | Ellesmere University | 1994..1998
    employer | Hartwell Coombe | 1999..2007

- title: St Orrin's School
  kind: prose
  text: |
    St Orrin's School opened in 1911. Its first headmaster, Lionel Garth, served from 1911 to 1934. Maud Ellery was headmistress from 1934 to 1958.
  facts: |
    event | opened | 1911
    Headmaster | Lionel Garth | 1911..1934
    Headmistress | Maud Ellery | 1934..1958

- title: Pinnock Freight
  kind: prose
  text: |
    On 12 September 2016, Pinnock Freight acquired Dray Couriers. Two years later it bought Selby Cold Storage.
  facts: |
    acquisition | Dray Couriers | 2016-09-12
    acquisition | Selby Cold Storage | 2018

- title: Joaquim Teles
  kind: prose
  text: |
    Joaquim Teles is a retired footballer. He signed for Porto Velho Athletic in 2003, moved to Redcastle United in July 2007 and joined Halden Town in 2012.
  facts: |
    team | Porto Velho Athletic | 2003..2007-07
    team | Redcastle United | 2007-07..2012
    team | Halden Town | 2012..

- title: The Gannet Hotel
  kind: prose
  text: |
    Built in 1894, the hotel was owned by the Marwood family from 1920 to 1966. Seaboard Inns owned it between 1966 and 1991.
  facts: |
    event | built | 1894
    owner | Marwood family | 1920..1966
    owner | Seaboard Inns | 1966..1991

- title: Corran Mutual
  kind: prose
  text: |
    Corran Mutual is an insurer. It was known as Corran Burial Society from 1880 to 1926. In 1926 it was renamed Corran Provident, and in 1994 it became known as Corran Mutual.
  facts: |
    name | Corran Burial Society | 1880..1926
    name | Corran Provident | 1926..1994
    name | Corran Mutual | 1994..

- title: Hester Quayle
  kind: prose
  text: |
    Hester Quayle (1902–1987) was a painter. She moved to Lisbon in 1928 and settled in Tangier in 1939. She won the Aldous Medal in 1954.
  facts: |
    life | | 1902..1987
    residence | Lisbon | 1928..1939
    residence | Tangier | 1939..
    award | Aldous Medal | 1954

- title: Press release
  subject: Veldt Energy
  kind: prose
  text: |
    LEEDS, 6 February 2020 – Veldt Energy today appointed Naomi Strand as chief financial officer. Ms Strand worked for Arkle Water from 2011 to 2019.
  facts: |
    CFO | Naomi Strand | 2020-02-06..
    Naomi Strand | employer | Arkle Water | 2011..2019

- title: Birchall Optics
  kind: prose
  text: |
    Birchall Optics is a lens maker. It launched the Clarion range in Q2 2014 and opened its Telford factory in the fourth quarter of 2018.
  facts: |
    foundation | Clarion | 2014-04..2014-06
    foundation | Telford factory | 2018-10..2018-12

- title: Anselm Okafor
  kind: prose
  text: |
    Anselm Okafor is a civil servant. From January to August 2009 he worked for the Harbour Authority. He was director of planning from 2010 to 2016.
  facts: |
    employer | Harbour Authority | 2009-01..2009-08
    office | director of planning | 2010..2016

- title: Lowick Choral Society
  kind: prose
  text: |
    The society was formed in 1923. Edwin Sharrock was its president from 1923 until his death in 1949. Clara Voss held the presidency from 1949 to 1971.
  facts: |
    event | formed | 1923
    President | Edwin Sharrock | 1923..1949
    ? Edwin Sharrock | death | | 1949
    President | Clara Voss | 1949..1971

- title: Tamsin Roe
  kind: prose
  text: |
    Tamsin Roe is a novelist. She published *The Salt Ledger* in 2006 and *Winter Tenants* in 2011. She married Paul Ibsen in 2008; they divorced in 2015.
  facts: |
    work | The Salt Ledger | 2006
    work | Winter Tenants | 2011
    spouse | Paul Ibsen | 2008..2015

- title: Dunmere Ferries
  kind: prose
  text: |
    # Our story

    **Dunmere Ferries** began trading in 1957. It became a subsidiary of [Northsound Group](about/northsound) in 1984, and was sold to Kittiwake Capital on 1 October 2009.
  facts: |
    event | began trading | 1957
    parent | Northsound Group | 1984..2009-10-01
    owner | Kittiwake Capital | 2009-10-01..

- title: Ravi Menon
  kind: prose
  text: |
    Dr Ravi Menon is a chemist. He received his PhD from Caldwell University in 1992. He taught at Brayford College from 1993 to 2001, and was elected a fellow of the Institute of Catalysis in 2005.
  facts: |
    school | Caldwell University | ..1992
    ? degree | PhD | 1992
    employer | Brayford College | 1993..2001
    membership | Institute of Catalysis | 2005..

- title: Eskdale Wanderers
  kind: prose
  text: |
    Eskdale Wanderers is a football club. The club joined the Border League in 1964 and was promoted to the Northern Premier Division in 1978. Archie Munn managed the side from 1975 to 1986.
  facts: |
    league | Border League | 1964..1978
    league | Northern Premier Division | 1978..
    Manager | Archie Munn | 1975..1986

- title: Halcyon Paper
  kind: prose
  text: |
    Halcyon Paper merged with Stroud Board Mills in 1971. The company was listed on the Midland Stock Exchange in 1986. It closed its Whitby mill in November 2002.
  facts: |
    merger | Stroud Board Mills | 1971
    exchange | Midland Stock Exchange | 1986..
    closure | Whitby mill | 2002-11

- title: Board minutes
  subject: Oxlade Housing
  kind: prose
  text: |
    Minutes of the board of Oxlade Housing, 9 May 2017

    The board noted that Graham Tull resigned as treasurer on 31 March 2017. Priya Nand was appointed treasurer on 3 April 2017.
  facts: |
    Treasurer | Graham Tull | ..2017-03-31
    Treasurer | Priya Nand | 2017-04-03..

- title: Imogen Faraday
  kind: prose
  text: |
    Imogen Faraday is an architect who has lived in Bristol since 2012. Before that she lived in Rotterdam (2003–2012).
  facts: |
    residence | Bristol | 2012..
    residence | Rotterdam | 2003..2012

- title: Merrow Lighthouse
  kind: prose
  text: |
    Merrow Lighthouse was completed in 1842 and automated in 1988. It was operated by the Coastal Lights Board from 1854 to 1996.
  facts: |
    event | completed | 1842
    event | automated | 1988
    operator | Coastal Lights Board | 1854..1996

- title: Zephyr Cycles
  kind: prose
  text: |
    Zephyr Cycles is a bicycle company. Its chief executive from May 2005 to June 2013 was Bettina Holm. Marcus Oyelaran has been chief executive since July 2013.
  facts: |
    CEO | Bettina Holm | 2005-05..2013-06
    CEO | Marcus Oyelaran | 2013-07..

- title: Gwilym Parry
  kind: prose
  text: |
    Gwilym Parry was born in Bala on 17 January 1934. He joined the Farmers' Party in 1960 and served as Minister of Fisheries from 1974 to 1979. He died in Cardiff in 2011.
  facts: |
    birth | Bala | 1934-01-17
    party | Farmers' Party | 1960..
    office | Minister of Fisheries | 1974..1979
    death | Cardiff | 2011

- title: The Wendle Courier
  kind: prose
  text: |
    The Wendle Courier is a weekly newspaper. Nora Bligh edited the paper from 1962 to 1980, when Sam Akehurst took over as editor.
  facts: |
    Editor | Nora Bligh | 1962..1980
    Editor | Sam Akehurst | 1980..

- title: Saffron Analytics
  kind: prose
  text: |
    Saffron Analytics was co-founded by Mei Lin Tan and Oskar Berg in April 2015. It partnered with Dovetail Bank in 2017 and expanded into Canada in 2021.
  facts: |
    founder | Mei Lin Tan | 2015-04
    founder | Oskar Berg | 2015-04
    partner | Dovetail Bank | 2017
    expansion | Canada | 2021

- title: Kit Lazenby
  kind: prose
  text: |
    Kit Lazenby is a chef. After working at the Plover Inn from 1998–2003, he opened Lazenby's Kitchen in 2004.
  facts: |
    employer | Plover Inn | 1998..2003
    foundation | Lazenby's Kitchen | 2004

- title: Ardent Textiles
  kind: prose
  text: |
    Ardent Textiles is a weaving firm. In 1931 the firm was purchased by Isaac Lumb. Ownership passed to his daughter, Ruth Lumb, in 1958. Calico Partners bought the business in 1977.
  facts: |
    owner | Isaac Lumb | 1931..1958
    owner | Ruth Lumb | 1958..1977
    owner | Calico Partners | 1977..

- title: Staff handbook
  subject: Greyling Labs
  kind: prose
  text: |
    ## Who we are

    Greyling Labs is a testing company. We were founded in 1999. We moved to Swindon in 2008, and we were acquired by Meridian Assurance in 2016.
  facts: |
    event | founded | 1999
    seat | Swindon | 2008..
    owner | Meridian Assurance | 2016..

- title: Yelena Marsh
  kind: prose
  text: |
    Yelena Marsh is a surgeon. She was appointed medical director on March 3, 2014 and stepped down on June 30, 2020.
  facts: |
    office | medical director | 2014-03-03..2020-06-30

- title: Port Ellin
  kind: prose
  text: |
    Port Ellin is a town on the west coast. Hugh Dallow was mayor from 1988 to 1996, and again from 2000 to 2004. Freda Moyle was mayor from 1996 to 2000.
  facts: |
    Mayor | Hugh Dallow | 1988..1996
    Mayor | Hugh Dallow | 2000..2004
    Mayor | Freda Moyle | 1996..2000

- title: Cobalt Rail
  kind: prose
  trap: a plan
  text: |
    Cobalt Rail is a freight company. It acquired Tern Wagons in 2012. The company intended to acquire Lydd Sidings in 2015 but could not raise the money.
  facts: |
    acquisition | Tern Wagons | 2012

- title: Marlin Toys
  kind: prose
  trap: a rumour
  text: |
    Marlin Toys was bought by Playwell Group in 1993. According to a rumour that both sides denied, it was sold to Hexa Brands in 2001.
  facts: |
    owner | Playwell Group | 1993..

- title: Sunil Varga
  kind: prose
  trap: a denial
  text: |
    Sunil Varga is a banker. He worked for Ledbury Trust from 1990 to 1999. It is not true that he worked for Castellan Bank from 1999 to 2003.
  facts: |
    employer | Ledbury Trust | 1990..1999

- title: Thorne Ceramics
  kind: prose
  trap: a deputy
  text: |
    Thorne Ceramics is a pottery company. Alice Wray became chair in 1990. Dennis Foyle became deputy chair in 1995. Omar Siddiq became chair in 2003.
  facts: |
    Chair | Alice Wray | 1990..2003
    Deputy chair | Dennis Foyle | 1995..
    Chair | Omar Siddiq | 2003..

- title: Bramwell Seeds
  kind: prose
  trap: the next sentence undoes it
  text: |
    Bramwell Seeds is a seed merchant. It was bought by Tilth Holdings in 1969. The firm was sold to Agrimax in 1984. That sale was never completed.
  facts: |
    owner | Tilth Holdings | 1969..

- title: Petra Lindqvist
  kind: prose
  trap: a nomination
  text: |
    Petra Lindqvist is a film editor. She was shortlisted for the Silver Reel Award in 2009, and won the Garnier Prize in 2013.
  facts: |
    nomination | Silver Reel Award | 2009
    award | Garnier Prize | 2013

- title: Ostler Bakeries
  kind: prose
  trap: quantities like years
  text: |
    Ostler Bakeries is a bakery chain. Daily output rose from 1500 to 2000 loaves. It acquired Crumb Brothers in 2006.
  facts: |
    acquisition | Crumb Brothers | 2006

- title: Niall Brophy
  kind: prose
  trap: a relative's career
  text: |
    Niall Brophy is a vet. His father, Declan Brophy, was a pilot. He flew for Shannon Airways from 1958 to 1979. Niall joined Glenview Veterinary Group in 1992.
  facts: |
    Declan Brophy | employer | Shannon Airways | 1958..1979
    employer | Glenview Veterinary Group | 1992..

- title: Wyvern Glass
  kind: prose
  trap: an effective date
  text: |
    Wyvern Glass is a glass company. Tom Ferriby became chairman in 1998. On 4 November 2009 the board named Sara Quist as chairman, effective 1 April 2010.
  facts: |
    Chairman | Tom Ferriby | 1998..2010-04-01
    Chairman | Sara Quist | 2010-04-01..

- title: Larkspur Media
  kind: prose
  trap: struck-out text
  text: |
    Larkspur Media is a publisher. ~~It moved to Reading in 2005.~~ It moved to Oxford in 2007.
  facts: |
    seat | Oxford | 2007..

- title: Kharsa
  kind: prose
  trap: another era
  text: |
    Kharsa is an ancient city. It was captured by the Ulmites in 1450 BC and rebuilt in 1210 B.C. The site was excavated in 1926.
  facts: |
    event | excavated | 1926

- title: Nettle Pharma
  kind: prose
  trap: a conditional
  text: |
    Nettle Pharma is a drug company. Had regulators agreed, it would have merged with Solvane in 2011. It acquired Birk Labs in 2014.
  facts: |
    acquisition | Birk Labs | 2014

- title: Hollis Marine
  kind: prose
  trap: a supplier's officer
  text: |
    Hollis Marine is a boatbuilding company. Ian Petrie became chief executive in 2002. Its main supplier is Keel Resins, where Dana Wolfe became chief executive in 2009.
  facts: |
    CEO | Ian Petrie | 2002..
    Keel Resins | CEO | Dana Wolfe | 2009..

- title: Juniper Health
  kind: prose
  trap: a dateline
  text: |
    Posted on 20 August 2018

    Juniper Health is a clinic operator. Last year it acquired Mossbank Surgery. Next year it will open a clinic in Perth.
  facts: |
    acquisition | Mossbank Surgery | 2017

- title: Ferrant Steel
  kind: prose
  trap: a heading's mood
  text: |
    Ferrant Steel is a steel company. It was bought by Ingot Holdings in 1996.

    ## Fire drill scenario (fictional)

    Ferrant Steel was bought by Vulcan Partners in 2015. It moved to Hull in 2016.
  facts: |
    owner | Ingot Holdings | 1996..

- title: Odile Marchand
  kind: prose
  trap: a correction
  text: |
    Odile Marchand is an economist. She joined Banque Sorel in 1994.

    Update: an earlier version gave the wrong year. She joined Banque Sorel in 1996.
  facts: |
    employer | Banque Sorel | 1996..

- title: Tidewater Foods
  kind: prose
  trap: a comment
  text: |
    Tidewater Foods is a cannery company. It was acquired by Brine Group in 1980.

    <!-- unchecked: It was acquired by Pelagic Ltd in 1991. -->
  facts: |
    owner | Brine Group | 1980..
