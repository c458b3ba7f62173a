# Invented texts and their dated facts (model-labelled). benchmarks/facts.py gives the format.

- title: Tolland Brewery
  kind: prose
  text: |
    Tolland Brewery was founded by Ezra Tolland in 1868. The family sold it to Wexcombe Ales in 1952, and it was taken over by Brightmoor Drinks in 1989.
  facts: |
    founder | Ezra Tolland | 1868
    ? owner | Tolland family / family | ..1952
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
    ? death | | 1987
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
    ? office | fellow | 2005..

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

- title: Aldous & Finch
  kind: prose
  text: |
    Aldous & Finch is a firm of auctioneers. Set up in Ludlow in 1889, it remained independent for nearly a century before Gavel Holdings took it over in 1986.
  facts: |
    origin | Ludlow | 1889
    owner | Gavel Holdings | 1986..

- title: Beatrix Oduya
  kind: prose
  text: |
    Beatrix Oduya is our head of research. Before joining Tessellate in 2018, she spent the years 2009 to 2017 at Marlowe Institute.
  facts: |
    employer | Tessellate | 2018..
    employer | Marlowe Institute | 2009..2017

- title: Crake Valley Railway
  kind: prose
  text: |
    The Crake Valley Railway opened on 1 June 1878 and closed to passengers in 1959. A preservation trust reopened the line in 1983.
  facts: |
    event | opened | 1878-06-01
    event | closed | 1959
    event | reopened | 1983

- title: Dorrit Stationers
  kind: prose
  text: |
    Dorrit Stationers is a retail company. Between 1974 and 1992 it was headquartered in Ipswich. It has been based in Norwich since 1992.
  facts: |
    seat | Ipswich | 1974..1992
    seat | Norwich | 1992..

- title: Emeka Balogun
  kind: prose
  text: |
    Emeka Balogun is an army officer. He enlisted in the Coastal Regiment in 1981. He was promoted to captain in 1988, to major in 1994 and to colonel in 2003.
  facts: |
    unit | Coastal Regiment | 1981..
    rank | captain | 1988..1994
    rank | major | 1994..2003
    rank | colonel | 2003..

- title: Foxglove Nurseries
  kind: prose
  text: |
    Foxglove Nurseries is a family company. Enid Prosser chaired the board from 1966 through 1981. Her nephew Alun Prosser has chaired it since 1981.
  facts: |
    Chair | Enid Prosser | 1966..1981
    Chair | Alun Prosser | 1981..

- title: Gideon Sachs
  kind: prose
  text: |
    Gideon Sachs graduated from Northfield University in 1979 and was hired by Corliss Electric the following year. He retired from Corliss Electric in 2014.
  facts: |
    school | Northfield University | ..1979
    employer | Corliss Electric | 1980..2014

- title: Harbour Lights Festival
  kind: prose
  text: |
    The Harbour Lights Festival is an annual arts festival. It was held in Oban in 2012, in Mallaig in 2013 and in Ullapool in 2014.
  facts: |
    venue | Oban | 2012
    venue | Mallaig | 2013
    venue | Ullapool | 2014

- title: Isbister Knitwear
  kind: prose
  text: |
    In the 1950s the firm employed forty knitters. Isbister Knitwear won the Export Achievement Award in 1972 and acquired Voe Spinners in 1975.
  facts: |
    award | Export Achievement Award | 1972
    ? event | employed | 1950..1959
    acquisition | Voe Spinners | 1975

- title: Jolanta Wieczorek
  kind: prose
  text: |
    Jolanta Wieczorek is a translator. Born in Lublin in 1970, she emigrated to Toronto in 1991. She has worked for Maple Language Services since September 1995.
  facts: |
    birth | Lublin | 1970
    residence | Toronto | 1991..
    employer | Maple Language Services | 1995-09..

- title: Kingsmead Tennis Club
  kind: prose
  text: |
    Welcome to Kingsmead Tennis Club! We have played at Orchard Road since 1926. Our head coach, Danny Ferreira, joined us in April 2015.
  facts: |
    ground | Orchard Road | 1926..
    Head coach | Danny Ferreira | 2015-04..

- title: Lanyard Security
  kind: prose
  text: |
    Lanyard Security, Inc. is a software company. On Nov. 5, 2013, it completed its acquisition of Keyhole Systems. It sold its alarms division on Jan. 20, 2017.
  facts: |
    acquisition | Keyhole Systems | 2013-11-05
    sale | alarms division | 2017-01-20

- title: Magnus Eide
  kind: prose
  text: |
    Magnus Eide is a conductor. He led the Vestland Youth Orchestra from 1996 to 2004. In 2004 he became music director, a post he held until 2017.
  facts: |
    leadership | Vestland Youth Orchestra | 1996..2004
    office | music director | 2004..2017

- title: Northolme Library
  kind: prose
  text: |
    Northolme Library was designed by Clement Ayres in 1903. The building was used as a hospital from 1915 to 1919 and was converted into flats in 1998.
  facts: |
    maker / designer / architect | Clement Ayres | 1903
    use | hospital | 1915..1919
    use | flats | 1998..

- title: Opaline Cosmetics
  kind: prose
  text: |
    Opaline Cosmetics is a beauty company. Farah Zaman replaced Guy Lestrange as CEO in January 2016. Lestrange had held the job since 2007.
  facts: |
    CEO | Farah Zaman | 2016-01..
    CEO | Guy Lestrange | 2007..2016-01

- title: Pádraig Ó Néill
  kind: prose
  text: |
    Pádraig Ó Néill is a politician. He represented Ballymore East from 1987 to 2002. He was Minister for Transport from June 1994 until December 1996.
  facts: |
    constituency | Ballymore East | 1987..2002
    office | Minister for Transport | 1994-06..1996-12

- title: Quarrydale Water
  kind: prose
  text: |
    Quarrydale Water is a utility company. It was nationalised in 1948 and privatised in 1990. Since 2006 it has been owned by Aquifer Investments.
  facts: |
    event | nationalised | 1948
    event | privatised | 1990
    owner | Aquifer Investments | 2006..

- title: Rosa Benedetti
  kind: prose
  text: |
    Rosa Benedetti, who founded Studio Lume in 1985, is a lighting designer. She was awarded the Prisma Prize in 1999.
  facts: |
    foundation | Studio Lume | 1985
    award | Prisma Prize | 1999

- title: Sedge Brothers
  kind: prose
  text: |
    Sedge Brothers is a building company. The business traded as Sedge & Son from 1921 to 1950. It changed its name to Sedge Brothers on 6th April 1950.
  facts: |
    name | Sedge & Son | 1921..1950
    name | Sedge Brothers | 1950-04-06..

- title: Teasel Publishing
  kind: prose
  text: |
    Teasel Publishing is a small press. It was bought by Octavo Group in 1997, which sold it to Margin Books in 2005.
  facts: |
    owner | Octavo Group | 1997..2005
    owner | Margin Books | 2005..
    ? Octavo Group | sale | Teasel Publishing | 2005

- title: Ulrike Baum
  kind: prose
  text: |
    Ulrike Baum is a pharmacist. 2004 saw her join Linden Apotheken. She stayed there until 2013, when she joined Vitalis Pharma.
  facts: |
    employer | Linden Apotheken | 2004..2013
    employer | Vitalis Pharma | 2013..

- title: Vesper Radio
  kind: prose
  text: |
    Vesper Radio is a local station that went on air on 2 October 1984. Its breakfast show was presented by Tony Maddern from 1984 to 1999.
  facts: |
    event | went on air | 1984-10-02
    breakfast show | Presenter | Tony Maddern | 1984..1999

- title: Whinfell Primary School
  kind: prose
  text: |
    Whinfell Primary School has had only two headteachers. Mrs Audrey Poole led the school from 1978 to 2003, and Mr Sanjay Kohli has been headteacher since September 2003.
  facts: |
    Headteacher | Audrey Poole | 1978..2003
    Headteacher | Sanjay Kohli | 2003-09..

- title: Xavier Dumont
  kind: prose
  text: |
    Xavier Dumont is a cyclist. He rode for Team Mistral from 2006 to 2009 and for Alpina Racing from 2010 to 2015. He retired in 2016.
  facts: |
    team | Team Mistral | 2006..2009
    team | Alpina Racing | 2010..2015
    event | retired | 2016

- title: Yarrow Foods
  kind: prose
  text: |
    Yarrow Foods is a company whose financial year ends on 30 June. In FY2016 it acquired Sorrel Soups.
  facts: |
    acquisition | Sorrel Soups | 2015-07..2016-06

- title: Zofia Kral
  kind: prose
  text: |
    Zofia Kral is a mathematician. She attended Morava Grammar School from 1984 to 1990, then studied physics at Brenn University (1990–95).
  facts: |
    school | Morava Grammar School | 1984..1990
    school | Brenn University | 1990..1995
    ? field / subject | physics | 1990..1995

- title: Abbot's Quay Marina
  kind: prose
  text: |
    Abbot's Quay Marina is run by Tideline Leisure, which took over its operation in 2011. From 1987 to 2011 the marina was operated by Fal Moorings.
  facts: |
    operator | Tideline Leisure | 2011..
    operator | Fal Moorings | 1987..2011

- title: Bellwether Advisory
  kind: prose
  text: |
    Bellwether Advisory is a consulting company. It opened an office in Singapore on 2014-03-17 and acquired Crane Partners on 2018-10-01.
  facts: |
    foundation | office | 2014-03-17
    acquisition | Crane Partners | 2018-10-01

- title: Cormac Devlin
  kind: prose
  text: |
    Obituary: Cormac Devlin

    Cormac Devlin, who died on 8 February 2021, was a teacher and historian. He taught at Lough Erne College from 1964 to 1999. In 1967 he married Sheila Brandon.
  facts: |
    death | | 2021-02-08
    employer | Lough Erne College | 1964..1999
    spouse | Sheila Brandon | 1967..

- title: Drovers Building Society
  kind: prose
  text: |
    Drovers Building Society absorbed the Kington Permanent in 1962. Harold Meek, general manager from 1955 to 1978, oversaw the deal.
  facts: |
    acquisition | Kington Permanent | 1962
    General manager | Harold Meek | 1955..1978

- title: Elmstead Bowls Club
  kind: prose
  text: |
    Elmstead Bowls Club hosted the County Pairs Final on 14–15 August 2010. The club won the Fenland Shield in 2012 and 2016.
  facts: |
    hosting | County Pairs Final | 2010-08-14..2010-08-15
    award | Fenland Shield | 2012
    award | Fenland Shield | 2016

- title: Fathom Surveys
  kind: prose
  text: |
    Fathom Surveys is an offshore survey company. It was spun out of Lerwick
    University in 2002. The company was acquired by Benthic
    Holdings in October
    2011.
  facts: |
    event | spun out | 2002
    ? parent | Lerwick University | ..2002
    owner | Benthic Holdings | 2011-10..

- title: Grace Tembo
  kind: prose
  text: |
    I am a nurse and trainer. I worked at Riverside Hospital from 2006 to 2014. In 2014 I joined Kafue Health Trust, where I still work.
  facts: |
    employer | Riverside Hospital | 2006..2014
    employer | Kafue Health Trust | 2014..

- title: Hawser Rope Company
  kind: prose
  text: |
    The Hawser Rope Company was incorporated in 1907. A fire destroyed its ropewalk in 1933. The company was dissolved in 1981.
  facts: |
    event | incorporated | 1907
    ? event | destroyed | 1933
    event | dissolved | 1981

- title: Idris Mahlangu
  kind: prose
  text: |
    Idris Mahlangu is a judge. He was a member of the Law Reform Commission between March 2001 and May 2006. He was sworn in as Chief Justice on 1 August 2012.
  facts: |
    membership | Law Reform Commission | 2001-03..2006-05
    office | Chief Justice | 2012-08-01..

- title: Jackdaw Games
  kind: prose
  text: |
    Jackdaw Games is a studio. It released *Moth Kingdom* in 2014.[^1] Ludic Entertainment acquired the studio in 2019.[^2]

    [^1]: Studio blog.
    [^2]: Trade press.
  facts: |
    work | Moth Kingdom | 2014
    owner | Ludic Entertainment | 2019..

- title: AGM minutes
  subject: Kelsall Allotment Society
  kind: prose
  text: |
    Kelsall Allotment Society
    Annual general meeting, 12 March 2019

    Joan Whitty was elected chair on 12 March 2019. The meeting thanked Peter Gowland, who served as chair from 2011 to 2019.
  facts: |
    Chair | Joan Whitty | 2019-03-12..
    Chair | Peter Gowland | 2011..2019

- title: Lumley Carpets
  kind: prose
  text: |
    Lumley Carpets is a flooring company. Under Bernard Lumley, who was chairman between 1946 and 1970, it doubled in size. It relocated to Kidderminster in 1958.
  facts: |
    Chairman | Bernard Lumley | 1946..1970
    seat | Kidderminster | 1958..

- title: Mina Farrokh
  kind: prose
  text: |
    Mina Farrokh is a journalist. In 2010 she worked for the Evening Beacon from April to November. She joined Channel Nine News in January 2011.
  facts: |
    employer | Evening Beacon | 2010-04..2010-11
    employer | Channel Nine News | 2011-01..

- title: Nightjar Records
  kind: prose
  text: |
    Nightjar Records is a record company. Founded in 1979 by Lou Castellano, it was part of Sonora Music from 1991 to 2004.
  facts: |
    founder | Lou Castellano | 1979
    parent | Sonora Music | 1991..2004

- title: Osric Pemberton
  kind: prose
  text: |
    Osric Pemberton (12 May 1850 – 3 October 1921) was an engineer. He lived at Crag House from 1884 to 1910. He was knighted in 1902.
  facts: |
    life | | 1850-05-12..1921-10-03
    ? death | | 1921-10-03
    residence | Crag House | 1884..1910
    event | knighted | 1902

- title: Plumtree Veterinary
  kind: prose
  text: |
    News, 3 June 2021

    Plumtree Veterinary is a company with nine practices. It acquired Brook Street Vets yesterday. Last month it opened the Plumtree Referral Centre.
  facts: |
    acquisition | Brook Street Vets | 2021-06-02
    foundation | Plumtree Referral Centre | 2021-05

- title: Quentin Abara
  kind: prose
  text: |
    Quentin Abara is an actor. He starred in *The Long Platform* in 1998 and appeared in *Glasshouse* three years later.
  facts: |
    appearance | The Long Platform | 1998
    appearance | Glasshouse | 2001

- title: Rushlight Charity
  kind: prose
  text: |
    Rushlight Charity was established by Constance Bell in 1964. Its director since 2017 is Marco Silvestri; his predecessor, Anne Dacre, served from 2002 to 2017.
  facts: |
    founder | Constance Bell | 1964
    Director | Marco Silvestri | 2017..
    Director | Anne Dacre | 2002..2017

- title: Stonechat Brewing
  kind: prose
  text: |
    Stonechat Brewing is a craft beer company. In early 2013 it moved to Hexham. Late in 2020 it was purchased by Tyne Beverages for £4.2 million.
  facts: |
    seat | Hexham | 2013..
    owner | Tyne Beverages | 2020..

- title: Thandeka Moyo
  kind: prose
  text: |
    Thandeka Moyo is an auditor. She was with Pryor Lamb from 2000 to 2008, the last three years as a partner. She has sat on the Standards Board since 2015.
  facts: |
    employer | Pryor Lamb | 2000..2008
    ? job | partner | 2005..2008
    service | Standards Board | 2015..

- title: Umber Paints
  kind: prose
  text: |
    Umber Paints is a coatings company. The board appointed Lucy Hartnell chief operating officer in May 2012. Hartnell left the company in August 2018.
  facts: |
    COO | Lucy Hartnell | 2012-05..2018-08

- title: Viaduct Arts Centre
  kind: prose
  text: |
    The Viaduct Arts Centre occupies a former goods shed. The council bought the building in 1976 and the centre opened two years later. It was refurbished in 2005–06.
  facts: |
    owner | council | 1976..
    event | opened | 1978
    event | refurbished | 2005..2006

- title: Wilhelmina Storr
  kind: prose
  text: |
    Wilhelmina Storr is a trade unionist. She was general secretary from 1991 to 1997 and president from 1997 to 2003. She left the Workers' Alliance Party in 2005.
  facts: |
    office | general secretary | 1991..1997
    office | president | 1997..2003
    party | Workers' Alliance Party | ..2005

- title: Axholme Drainage
  kind: prose
  text: |
    Axholme Drainage is a contracting company. Ken Stubbs was its managing director until 1999. From 1999 onwards, Carol Wen was managing director.
  facts: |
    Managing director | Ken Stubbs | ..1999
    Managing director | Carol Wen | 1999..

- title: Bruno Kessling
  kind: prose
  text: |
    Bruno Kessling is a football coach. He coached Altdorf Kickers from 2005 to 2009. He took charge of Rhine Athletic in June 2009 and was sacked in February 2011.
  facts: |
    coaching | Altdorf Kickers | 2005..2009
    coaching | Rhine Athletic | 2009-06..2011-02

- title: Cinder Lane Studios
  kind: prose
  text: |
    Cinder Lane Studios is a film company. It belonged to Regal Pictures from 1936 to 1961. Northern Television owned the studios from then until 1990.
  facts: |
    owner | Regal Pictures | 1936..1961
    owner | Northern Television | 1961..1990

- title: Delphine Arnaud
  kind: prose
  text: |
    Delphine Arnaud is a sommelier. She moved to Lyon in 2001. In 2006 she moved to Hong Kong, and she settled in Melbourne in 2014.
  facts: |
    residence | Lyon | 2001..2006
    residence | Hong Kong | 2006..2014
    residence | Melbourne | 2014..

- title: Eider Insurance
  kind: prose
  text: |
    Eider Insurance ("Eider" or "the Company") was formed on 1 January 1995. The Company acquired Teal Underwriting Ltd. on 30 June 2003 and disposed of Wigeon Life on 31 December 2009.
  facts: |
    event | formed | 1995-01-01
    acquisition | Teal Underwriting | 2003-06-30
    sale | Wigeon Life | 2009-12-31

- title: Farthing Street Market
  kind: prose
  text: |
    Farthing Street Market dates from 1790. It was managed by the Borough Corporation from 1835 to 1974, and was designated a conservation area in 1981.
  facts: |
    ? event | dates | 1790
    operator | Borough Corporation | 1835..1974
    status | conservation area | 1981..

- title: Gulliver Travel
  kind: prose
  text: |
    Gulliver Travel is a tour company. In the first half of 2015 it bought Sunward Holidays. It rebranded as Gulliver Journeys in 2018.
  facts: |
    acquisition | Sunward Holidays | 2015-01..2015-06
    name | Gulliver Journeys | 2018..
    ? name | Gulliver Travel | ..2018

- title: Hyun-woo Baek
  kind: prose
  text: |
    Hyun-woo Baek is a product designer. He earned a master's degree from Hanbit University in 2008. From 2008 until 2016 he was a senior designer at Daeyang Electronics.
  facts: |
    school | Hanbit University | ..2008
    ? degree | master's degree | 2008
    employer | Daeyang Electronics | 2008..2016
    job | senior designer | 2008..2016

- title: Inkwell Society
  kind: prose
  text: |
    The Inkwell Society is a literary association. Its members elected Rupert Lisle president in 1952. Dorothy Kane followed him in 1961, and Ivan Petrov followed her in 1974.
  facts: |
    President | Rupert Lisle | 1952..1961
    President | Dorothy Kane | 1961..1974
    President | Ivan Petrov | 1974..

- title: Jessop Mowers
  kind: prose
  text: |
    Jessop Mowers is a machinery company. It introduced the Jessop Swift in 1955 and discontinued the Jessop Colt in 1968. It merged with Greensward Ltd in 1979.
  facts: |
    foundation | Jessop Swift | 1955
    closure | Jessop Colt | 1968
    merger | Greensward | 1979

- title: Katya Orlova
  kind: prose
  text: |
    Katya Orlova is a chess player. She won the Baltic Open in 1997. She was married to Denis Marek from 1999 to 2010, and married Alan Frith in 2013.
  facts: |
    award | Baltic Open | 1997
    spouse | Denis Marek | 1999..2010
    spouse | Alan Frith | 2013..

- title: Limekiln Farm
  kind: prose
  text: |
    Limekiln Farm was inherited by Thomas Garbutt in 1902. He sold the farm to the Dales Land Trust in 1937.
  facts: |
    owner | Thomas Garbutt | 1902..1937
    owner | Dales Land Trust | 1937..
    ? Thomas Garbutt | sale | Limekiln Farm | 1937

- title: Moorhen Software
  kind: prose
  text: |
    > Moorhen Software is an accounting software company.

    ### Leadership

    Anita Desrosiers has served as Chief Technology Officer since Feb 2017. Will Tan served as Chief Technology Officer from Oct 2010 to Jan 2017.
  facts: |
    CTO | Anita Desrosiers | 2017-02..
    CTO | Will Tan | 2010-10..2017-01

- title: Nadia Belkacem
  kind: prose
  text: |
    Nadia Belkacem is a diplomat. She served as ambassador to Norway from 2004 to 2008 and as ambassador to Chile from 2008 to 2013.
  facts: |
    office | ambassador to Norway | 2004..2008
    office | ambassador to Chile | 2008..2013

- title: Otterburn Dairy
  kind: prose
  text: |
    Otterburn Dairy is a cooperative. It joined the Northern Milk Federation in 1955 and withdrew from it in 1983.
  facts: |
    membership | Northern Milk Federation | 1955..1983

- title: Pewter Street Clinic
  kind: prose
  text: |
    Pewter Street Clinic was opened by Dr Esme Laird on 9 September 1949. It became part of Citywide Health in 1974.
  facts: |
    event | opened | 1949-09-09
    ? founder | Esme Laird | 1949-09-09
    ? handling | Esme Laird | 1949-09-09
    parent | Citywide Health | 1974..

- title: Rafael Quiroga
  kind: prose
  text: |
    Rafael Quiroga joined Andes Copper as a geologist in 1988. He became exploration manager in 1995 and resigned in 2002.
  facts: |
    employer | Andes Copper | 1988..2002?
    job | geologist | 1988..1995?
    job | exploration manager | 1995..2002

- title: Samphire Hotels
  kind: prose
  text: |
    Samphire Hotels is a hotel company. Its purchase of the Grand Pavilion in 2007 was followed by the acquisition of Dune Lodges in 2010.
  facts: |
    acquisition | Grand Pavilion | 2007
    acquisition | Dune Lodges | 2010

- title: Tarn Hydro
  kind: prose
  trap: a proposal in minutes
  text: |
    Tarn Hydro is a power company. Edgar Nyland became chairman in 2005.

    Item 6. It was proposed that Lisa Orme become chairman in January 2014. The proposal was defeated by five votes to two.
  facts: |
    Chairman | Edgar Nyland | 2005..

- title: Uplands Wool
  kind: prose
  trap: an acting officer
  text: |
    Uplands Wool is a trading company. Moira Shand was chief executive from 2000 to 2015. Neil Garvie was acting chief executive from March to July 2008, while she was ill.
  facts: |
    CEO | Moira Shand | 2000..2015
    Acting CEO | Neil Garvie | 2008-03..2008-07

- title: Victor Amadi
  kind: prose
  trap: an offer turned down
  text: |
    Victor Amadi is a lecturer. He was offered a chair at Westmarch University in 2003 but turned it down. He joined Lagoon Polytechnic in 2004.
  facts: |
    ? event | offered | 2003
    employer | Lagoon Polytechnic | 2004..

- title: Wainwright Buses
  kind: prose
  trap: a mistaken report
  text: |
    Wainwright Buses is a transport company. A newspaper wrongly reported that it was taken over by Metroline North in 1998. It was taken over by Roadstar in 2002.
  facts: |
    owner | Roadstar | 2002..

- title: Yewtree Furniture
  kind: prose
  trap: a question
  text: |
    Yewtree Furniture is a joinery company.

    **Was Yewtree Furniture bought by Flatpak Group in 2012?**

    No. It has been owned by the Ellison family since 1949.
  facts: |
    owner | Ellison family | 1949..

- title: Zenith Clocks
  kind: prose
  trap: an example in a code block
  text: |
    Zenith Clocks is a company. It was acquired by Tempus Group in 1985.

    Write archive entries like this:

    ```
    Zenith Clocks was acquired by Sample Holdings in 1999.
    ```
  facts: |
    owner | Tempus Group | 1985..

- title: Arden Motors
  kind: prose
  trap: a minority stake
  text: |
    Arden Motors is a car company. It was bought by Lionel Crewe in 1960. Kanto Industries bought a 5% stake in 1972. The company was sold to Autoline in 1988.
  facts: |
    owner | Lionel Crewe | 1960..1988
    Kanto Industries | acquisition | stake | 1972
    owner | Autoline | 1988..

- title: Bronwen Tudor
  kind: prose
  trap: a lost election
  text: |
    Bronwen Tudor is a councillor. She stood for mayor in 2008 and lost. She was elected mayor in 2016.
  facts: |
    ? event | stood for mayor | 2008
    office | mayor | 2016..

- title: Caldera Tiles
  kind: prose
  trap: a division is sold
  text: |
    Caldera Tiles is a ceramics company. It was acquired by Terra Group in 1990. Its adhesives division was acquired by Bondfast in 1997.
  facts: |
    owner | Terra Group | 1990..
    adhesives division | owner | Bondfast | 1997..

- title: Dabney Shoes
  kind: prose
  trap: addresses and room numbers
  text: |
    Dabney Shoes is a footwear company. It trades from 1875 Canal Street, and its returns desk is in Room 2004. It moved to Leicester in 1963.
  facts: |
    seat | Leicester | 1963..

- title: Elias Thorne
  kind: prose
  trap: a novel's plot
  text: |
    Elias Thorne is a writer. He published *The Consul* in 1994.

    ## Plot of The Consul

    The hero is a clerk. He moved to Trieste in 1911 and married Livia Sandor in 1913.
  facts: |
    work | The Consul | 1994

- title: Fulmar Fisheries
  kind: prose
  trap: scheduled, then postponed
  text: |
    Fulmar Fisheries is a seafood company. It was due to move to Peterhead in 2009; the move was postponed indefinitely. It has been based in Buckie since 1971.
  facts: |
    seat | Buckie | 1971..

- title: Gresham Lifts
  kind: prose
  trap: an agreement that lapsed
  text: |
    Gresham Lifts is an engineering company. In 2004 it agreed to be acquired by Vertex Elevators, but the agreement lapsed. Apex Hoists acquired the company in 2007.
  facts: |
    ? event | agreed | 2004
    owner | Apex Hoists | 2007..

- title: Honor Blakeney
  kind: prose
  trap: a spouse's career
  text: |
    Honor Blakeney is a botanist. She married Clive Renshaw in 1972. Her husband worked for Imperial Cables from 1968 to 1995. She worked for Fernhill Gardens from 1975 to 2004.
  facts: |
    spouse | Clive Renshaw | 1972..
    Clive Renshaw / husband | employer | Imperial Cables | 1968..1995
    employer | Fernhill Gardens | 1975..2004

- title: Ironbridge Castings
  kind: prose
  trap: a standard's number
  text: |
    Ironbridge Castings is a foundry company. It works to BS 1452 and complies with the Factories Act 1961. It was bought by Crucible Group in 1993.
  facts: |
    owner | Crucible Group | 1993..

- title: Jacaranda Bank
  kind: prose
  trap: an allegation
  text: |
    Jacaranda Bank is a lender. The claimant alleges that Rex Tolhurst became chairman in 2010, which the bank disputes. Paula Ngata was chairman from 2006 to 2018.
  facts: |
    Chairman | Paula Ngata | 2006..2018

- title: Kiln Road Athletic
  kind: prose
  trap: a rival club
  text: |
    Kiln Road Athletic is a football club. It moved to Brickfield Park in 1950. Their neighbours, Saltley Swifts, were less settled. That club moved to Gas Street Stadium in 1967.
  facts: |
    ground | Brickfield Park | 1950..
    Saltley Swifts | ground | Gas Street Stadium | 1967..

- title: Leopold Haas
  kind: prose
  trap: a near miss
  text: |
    Leopold Haas is a goalkeeper. He joined Donau Sport in 1999. He almost signed for Real Montoro in 2003. He joined Tirol United in 2006.
  facts: |
    team | Donau Sport | 1999..2006
    team | Tirol United | 2006..

- title: Maybury Print
  kind: prose
  trap: a date of announcement
  text: |
    Maybury Print is a printing company. In October 2012 it announced that it had been acquired by Folio Group in June 2011.
  facts: |
    owner | Folio Group | 2011-06..
    ? event | announced | 2012-10

- title: Nahr al-Qasab
  kind: prose
  trap: the Islamic calendar
  text: |
    Nahr al-Qasab is a town. Its great mosque was built in 1105 AH. The town hosted the River Trade Fair in 1988.
  facts: |
    hosting | River Trade Fair | 1988

- title: Orchid Airways
  kind: prose
  trap: times of day
  text: |
    Orchid Airways is an airline. Its lounge is open from 0600 to 2000, and the last flight leaves at 1945. The airline was founded in 1992.
  facts: |
    event | founded | 1992

- title: Pascoe Mining
  kind: prose
  trap: an honorary title
  text: |
    Pascoe Mining is a tin company. Jane Trevail became president in 1984. Its founder's son, Arthur Pascoe, was named honorary president in 1990. Mark Uren became president in 1999.
  facts: |
    President | Jane Trevail | 1984..1999
    Honorary president | Arthur Pascoe | 1990..
    President | Mark Uren | 1999..

- title: Quilter Homes
  kind: prose
  trap: a forecast
  text: |
    Quilter Homes is a housebuilding company. Analysts expect it to be bought by Brickwell in 2031. It bought Gable Developments in 2018.
  facts: |
    acquisition | Gable Developments | 2018

- title: Rowena Pike
  kind: prose
  trap: a prize withdrawn from another
  text: |
    Rowena Pike is a sprinter. Her training partner Dee Marsh won the Coastal Cup in 2004. Pike never won the Coastal Cup, not even in 2005, her best season.
  facts: |
    Dee Marsh | award | Coastal Cup | 2004

- title: Sextant Legal
  kind: prose
  trap: a draft's alternatives
  text: |
    Sextant Legal is a law firm.

    ## Options for discussion

    Under option A, the firm merges with Bowline Solicitors in 2026. Under option B, it moves to Plymouth in 2027.

    ## Background

    The firm was founded in 1998.
  facts: |
    event | founded | 1998

- title: Tolliver Mills
  kind: prose
  trap: a vague bound
  text: |
    Tolliver Mills is a flour company. Some time before 1890 it was bought by Amos Reed. It was bought by United Millers in 1924.
  facts: |
    owner | United Millers | 1924..
    ? owner | Amos Reed | ..1924

- title: Ursula Denning
  kind: prose
  trap: a subsection on a mentor
  text: |
    Ursula Denning is a sculptor. She moved to St Ives in 1961.

    ## Her teacher, Anton Weiss

    Weiss trained as a mason. He moved to Paris in 1924 and won the Rodier Prize in 1931.
  facts: |
    residence | St Ives | 1961..
    Anton Weiss | residence | Paris | 1924..
    Anton Weiss | award | Rodier Prize | 1931

- title: Verity Pensions
  kind: prose
  trap: a committee's chair
  text: |
    Verity Pensions is a financial company. Howard Ling was appointed chairman in 2002. Sue Okoye was appointed chairman of the staff social club in 2006. Ling retired in 2013.
  facts: |
    Chairman | Howard Ling | 2002..2013
    Sue Okoye | office | chairman of the staff social club | 2006..

- title: Windlass Tools
  kind: prose
  trap: a legend
  text: |
    Windlass Tools is a hardware company. Legend has it that the firm was founded by Captain Silas Roake in 1720. In fact it was founded by Mary Tench in 1851.
  facts: |
    founder | Mary Tench | 1851

- title: Ximena Prado
  kind: prose
  trap: an appointment never taken up
  text: |
    Ximena Prado is a curator. She was appointed director in 2011 (she withdrew before taking up the post). She joined the Sierra Museum in 2012.
  facts: |
    employer | Sierra Museum | 2012..

- title: Yardarm Chandlers
  kind: prose
  trap: prices like years
  text: |
    Yardarm Chandlers is a supply company. In 2017 it cut the price of its dinghy from 1999 to 1799 euros.
  facts: |
    event | cut the price | 2017

- title: Board pack June
  subject: Zircon Dental
  kind: prose
  trap: a file's name as the title
  text: |
    Zircon Dental is a clinic company. It acquired Smile Partners in 2015. Olga Brandt became chief executive in 2017.
  facts: |
    acquisition | Smile Partners | 2015
    CEO | Olga Brandt | 2017..

- title: Alcott Tea
  kind: prose
  trap: a customer's story
  text: |
    Alcott Tea is an importing company founded in 1931.

    > "We moved to Harrogate in 2009 and have served Alcott's blends ever since," says the owner of the Copper Kettle café.
  facts: |
    event | founded | 1931
    ? Copper Kettle | seat | Harrogate | 2009..

- title: Barnaby Cole
  kind: prose
  trap: a loan within a contract
  text: |
    Barnaby Cole is a footballer. He joined Marsh End United in 2010. He was loaned to Dockside Rangers in 2012. He left Marsh End United in 2016.
  facts: |
    team | Marsh End United | 2010..2016
    loan | Dockside Rangers | 2012

- title: Cygnet Optical
  kind: prose
  trap: a year corrected in the sentence
  text: |
    Cygnet Optical is a company. It was sold to Lenscraft Group in 1987 (not 1978, as the plaque says).
  facts: |
    owner | Lenscraft Group | 1987..
