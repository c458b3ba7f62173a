# Invented texts and their dated facts (model-labelled). benchmarks/facts.py gives the format.

- title: Amara Nwosu CV
  subject: Amara Nwosu
  kind: list
  text: |
    # Amara Nwosu

    ## Experience
    - 2016–present: Product Manager, Lumen Retail
    - 2011–2016: Business Analyst, Castor Insurance

    ## Education
    - 2007–2010: University of Harwick
  facts: |
    job | Product Manager | 2016..
    employer | Lumen Retail | 2016..
    job | Business Analyst | 2011..2016
    employer | Castor Insurance | 2011..2016
    school | University of Harwick | 2007..2010

- title: Redmire Rugby Club
  kind: list
  text: |
    Redmire Rugby Club is an amateur club.

    ## Past presidents
    - Walter Inchbald (1950–1962)
    - Cyril Downe (1962–1975)
    - Margaret Ash (1975–1990)
  facts: |
    President | Walter Inchbald | 1950..1962
    President | Cyril Downe | 1962..1975
    President | Margaret Ash | 1975..1990

- title: Kelpie Outdoor
  kind: list
  text: |
    ## Milestones
    - 1992: Founded by Morag Innes.
    - 2001: Moved to Inverness.
    - 2010: Acquired by Summit Brands.
  facts: |
    founder | Morag Innes | 1992
    seat | Inverness | 2001..
    owner | Summit Brands | 2010..

- title: Felix Adeyemi
  kind: list
  text: |
    FELIX ADEYEMI

    WORK HISTORY

    Site Engineer, Brunel & Voss Ltd
    March 2012 – June 2017

    Project Director, Causeway Construction
    July 2017 – Present
  facts: |
    job | Site Engineer | 2012-03..2017-06
    employer | Brunel & Voss | 2012-03..2017-06
    job | Project Director | 2017-07..
    employer | Causeway Construction | 2017-07..

- title: Hatherley Manor
  kind: list
  text: |
    Hatherley Manor is a country house. Its owners have been:

    1. Sir Giles Thorold, 1710–1748
    2. Anne Thorold, 1748–1790
    3. Josiah Crake, 1790–1822
  facts: |
    owner | Giles Thorold | 1710..1748
    owner | Anne Thorold | 1748..1790
    owner | Josiah Crake | 1790..1822

- title: Ines Carvalho
  kind: list
  text: |
    Ines Carvalho is a poet.

    ### Awards
    * 2004 – Lantern Prize
    * 2012 – Meridian Poetry Award
  facts: |
    award | Lantern Prize | 2004
    award | Meridian Poetry Award | 2012

- title: Bo Sandgren
  kind: list
  text: |
    Bo Sandgren is an ice hockey player.

    Clubs
    1998–02 Vallby Wolves
    2002–09 Norrhamn IK
    2009–11 Tallow Bay Kings
  facts: |
    team | Vallby Wolves | 1998..2002
    team | Norrhamn IK | 2002..2009
    team | Tallow Bay Kings | 2009..2011

- title: Ashby Grange Academy
  kind: list
  text: |
    Ashby Grange Academy is a secondary school.

    **Principals**

    - 1972 to 1989: Mr Harold Venn
    - 1989 to 2006: Mrs Joyce Obi
    - since 2006: Dr Leo Tranter
  facts: |
    Principal | Harold Venn | 1972..1989
    Principal | Joyce Obi | 1989..2006
    Principal | Leo Tranter | 2006..

- title: Hana Kobori résumé
  subject: Hana Kobori
  kind: list
  text: |
    # Hana Kobori

    ## Employment

    ### Data Scientist at Finch Mobility
    Jan 2019 - Aug 2022

    ### Statistician at Aldgate Research
    Sep 2015 - Dec 2018
  facts: |
    job | Data Scientist | 2019-01..2022-08
    employer | Finch Mobility | 2019-01..2022-08
    job | Statistician | 2015-09..2018-12
    employer | Aldgate Research | 2015-09..2018-12

- title: Gossamer Networks
  kind: list
  text: |
    Gossamer Networks is a telecoms company.

    ## Acquisitions
    - Linkwell (2008)
    - Parallax Fibre (June 2013)
    - Tinder Hill Wireless (2019)
  facts: |
    acquisition | Linkwell | 2008
    acquisition | Parallax Fibre | 2013-06
    acquisition | Tinder Hill Wireless | 2019

- title: Brackley Savings Bank
  kind: list
  text: |
    Former names:
    - Brackley Penny Bank (1861–1904)
    - Brackley Trustee Bank (1904–1976)
  facts: |
    name | Brackley Penny Bank | 1861..1904
    name | Brackley Trustee Bank | 1904..1976

- title: Oriel Instruments
  kind: list
  text: |
    # Timeline

    **1948** – Oriel Instruments is founded in Cambridge.

    **1973** – The company acquires Vernier Scales.

    **1995** – Helen Mbeki becomes chief executive.
  facts: |
    origin | Cambridge | 1948
    acquisition | Vernier Scales | 1973
    CEO | Helen Mbeki | 1995..

- title: Lars Whitcombe
  kind: list
  text: |
    Lars Whitcombe

    Education
    BSc Geology, Penrith University, 1999–2002
    MSc Hydrology, Tamar Institute of Technology, 2002–2003
  facts: |
    degree | BSc | 1999..2002
    school | Penrith University | 1999..2002
    degree | MSc | 2002..2003
    school | Tamar Institute of Technology | 2002..2003

- title: Solway Anglers' Association
  kind: list
  text: |
    Officers

    - Chairman: Bert Laidlaw (2004–2015)
    - Secretary: Una Kerr (2008–2019)
    - Treasurer: Jim Telfer (since 2011)
  facts: |
    Chairman | Bert Laidlaw | 2004..2015
    Secretary | Una Kerr | 2008..2019
    Treasurer | Jim Telfer | 2011..

- title: Marrable Logistics
  kind: list
  text: |
    Marrable Logistics is a haulage company.

    Head offices:
    - Goole, 1965–1982
    - Doncaster, 1982–2007
    - Wakefield, 2007–present
  facts: |
    seat | Goole | 1965..1982
    seat | Doncaster | 1982..2007
    seat | Wakefield | 2007..

- title: Chiara Bellandi
  kind: list
  text: |
    ## Professional experience

    **Arno Textiles** | Buyer | 04/2010 – 09/2014

    **Maison Verre** | Head of Sourcing | 10/2014 – 02/2021
  facts: |
    employer | Arno Textiles | 2010-04..2014-09
    job | Buyer | 2010-04..2014-09
    employer | Maison Verre | 2014-10..2021-02
    job | Head of Sourcing | 2014-10..2021-02

- title: The Paper Kites of Anby
  kind: list
  text: |
    The Paper Kites of Anby are a folk band.

    ## Albums
    - *Low Water* (1997)
    - *A Borrowed Coat* (2001)
  facts: |
    work | Low Water | 1997
    work | A Borrowed Coat | 2001

- title: Dominic Achebe
  kind: list
  trap: a city beside the employer
  text: |
    # Dominic Achebe

    ## Experience
    - Manchester — Pallas Legal — Paralegal — 2009–2013
    - Dublin — Rooke Finnegan — Solicitor — 2013–2020
  facts: |
    employer | Pallas Legal | 2009..2013
    job | Paralegal | 2009..2013
    employer | Rooke Finnegan | 2013..2020
    job | Solicitor | 2013..2020
    ? workplace | Manchester | 2009..2013
    ? workplace | Dublin | 2013..2020

- title: Alder Biotech
  kind: list
  trap: a roadmap
  text: |
    Alder Biotech is a company founded in 2016.

    ## Targets
    - 2027: Alder Biotech opens a plant in Cork.
    - 2029: Alder Biotech lists on the Dublin Exchange.
  facts: |
    event | founded | 2016

- title: Wrenfield Town
  kind: list
  trap: a caretaker
  text: |
    Wrenfield Town is a football club.

    ## Managers
    - 2001–2008 Gary Sumner
    - 2008 Phil Odell (caretaker)
    - 2008–2014 Rui Baptista
  facts: |
    Manager | Gary Sumner | 2001..2008
    Caretaker manager | Phil Odell | 2008
    Manager | Rui Baptista | 2008..2014

- title: Noor Haddad
  kind: list
  trap: brackets that undo
  text: |
    Noor Haddad is a designer.

    ## Awards
    - 2015: Compass Design Award
    - 2018: Ferris Medal (finalist)
    - 2020: Atelier Prize (nominated)
  facts: |
    award | Compass Design Award | 2015
    nomination | Ferris Medal | 2018
    nomination | Atelier Prize | 2020

- title: Stannard Group
  kind: list
  trap: a subsidiary's officers
  text: |
    Stannard Group is a holding company.

    ## Chief executives
    - Ray Colley, 1990–2004

    ## Chief executives of our subsidiary Mint Leasing
    - Tessa Brand, 1998–2009
  facts: |
    CEO | Ray Colley | 1990..2004
    Mint Leasing | CEO | Tessa Brand | 1998..2009

- title: Copley Engineering
  kind: list
  trap: model numbers
  text: |
    Copley Engineering is a pump company.

    ## Products
    - Copley 1800 – bilge pump
    - Series 1950–1990 – irrigation pumps

    ## Owners
    - 1974–2003: Hydra Industries
  facts: |
    owner | Hydra Industries | 1974..2003

- title: Ewan Strachan
  kind: list
  trap: referees
  text: |
    Ewan Strachan

    Experience
    2014–2021: Accountant, Moray Timber

    Referees
    Jill Carnegie, Finance Director, Spey Distillers, 2005–2019
  facts: |
    job | Accountant | 2014..2021
    employer | Moray Timber | 2014..2021
    ? Jill Carnegie | employer | Spey Distillers | 2005..2019
    ? Jill Carnegie | job | Finance Director | 2005..2019

- title: Basalt Mining
  kind: list
  trap: an abandoned entry
  text: |
    Basalt Mining is a mining company.

    ## Acquisitions
    - 2006: Greywacke Quarries
    - 2010: Feldspar Resources – offer withdrawn
    - 2014: Tor Aggregates
  facts: |
    acquisition | Greywacke Quarries | 2006
    acquisition | Tor Aggregates | 2014

- title: Pendle Harriers
  kind: list
  trap: life dates
  text: |
    Pendle Harriers is an athletics club.

    ## Presidents
    - Albert Nuttall (1871–1950), president 1920–1935
    - Edith Crowe (1888–1969), president 1935–1952
  facts: |
    President | Albert Nuttall | 1920..1935
    President | Edith Crowe | 1935..1952
    ? Albert Nuttall | life | | 1871..1950
    ? Edith Crowe | life | | 1888..1969

- title: Tariq Hussain CV
  subject: Tariq Hussain
  kind: list
  text: |
    Tariq Hussain
    Leeds | tariq@example.org

    EXPERIENCE
    Network Engineer at Pennine Telecom (2008 - 2013)
    Infrastructure Lead at Aire Digital (2013 - now)

    EDUCATION
    Calder College (2005 - 2008)
  facts: |
    job | Network Engineer | 2008..2013
    employer | Pennine Telecom | 2008..2013
    job | Infrastructure Lead | 2013..
    employer | Aire Digital | 2013..
    school | Calder College | 2005..2008

- title: Bramble Hill Golf Club
  kind: list
  text: |
    ## Club captains

    2016 Alec Moffat
    2017 Jean Tully
    2018 Raj Bhandari
  facts: |
    Captain | Alec Moffat | 2016
    Captain | Jean Tully | 2017
    ? Captain | Alec Moffat | 2016..2017
    ? Captain | Jean Tully | 2017..2018
    Captain | Raj Bhandari | 2018

- title: Corvus Drones
  kind: list
  text: |
    Key dates in our history:

    * March 2014 — company founded
    * July 2016 — launched the Corvus One
    * January 2020 — acquired Skylark Imaging
  facts: |
    event | founded | 2014-03
    foundation | Corvus One | 2016-07
    acquisition | Skylark Imaging | 2020-01

- title: Dagny Holter
  kind: list
  text: |
    Dagny Holter is a politician.

    ## Offices held
    - Mayor of Lervik, 1995–2003
    - Minister of Culture, 2005–2009
  facts: |
    office | Mayor of Lervik | 1995..2003
    office | Minister of Culture | 2005..2009

- title: Eastgate Chambers
  kind: list
  text: |
    Eastgate Chambers is an office building.

    Owners
    • 1928–1964: Provincial Assurance
    • 1964–1999: Landmark Estates
    • 1999–: Civic Pension Fund
  facts: |
    owner | Provincial Assurance | 1928..1964
    owner | Landmark Estates | 1964..1999
    owner | Civic Pension Fund | 1999..

- title: Fiona Galbraith
  kind: list
  text: |
    # Fiona Galbraith

    ## Career

    - **Thistle Bank** (2002–2015)
      - Credit Analyst, 2002–2007
      - Branch Manager, 2007–2015
    - **Caledon Finance** (2015–present)
  facts: |
    employer | Thistle Bank | 2002..2015
    job | Credit Analyst | 2002..2007
    job | Branch Manager | 2007..2015
    employer | Caledon Finance | 2015..
    ? employer | Thistle Bank | 2002..2007
    ? employer | Thistle Bank | 2007..2015

- title: Gantry Engineering
  kind: list
  text: |
    Gantry Engineering is a crane company.

    - Founded: 1952
    - Founder: Wilf Harker
    - Chief executive: Nina Sokol (since 2014)
    - Parent: Derrick Holdings (since 2001)
  facts: |
    event | founded | 1952
    ? founder | Wilf Harker | 1952
    CEO | Nina Sokol | 2014..
    parent | Derrick Holdings | 2001..

- title: Hollin Parish Church
  kind: list
  text: |
    The following have served as vicar:

    - Rev. Edmund Tye 1931-1956
    - Rev. Basil Cowan 1956-1980
    - Rev. Ruth Adair 1994-2012
  facts: |
    Vicar | Edmund Tye | 1931..1956
    Vicar | Basil Cowan | 1956..1980
    Vicar | Ruth Adair | 1994..2012

- title: Ivo Brankov
  kind: list
  text: |
    Ivo Brankov is a violinist.

    ## Life in brief
    - 1958: born in Plovdiv
    - 1977: entered the Danube Conservatory
    - 1985: moved to Vienna
    - 1991: won the Kreisner Prize
  facts: |
    birth | Plovdiv | 1958
    school | Danube Conservatory | 1977..
    residence | Vienna | 1985..
    award | Kreisner Prize | 1991

- title: Journal of Estuary Studies
  kind: list
  text: |
    Journal of Estuary Studies is a quarterly journal.

    Editors
    -------
    1. Miriam Lacey (1970–84)
    2. Chen Bao (1984–99)
    3. Peter Oduro (1999–2015)
  facts: |
    Editor | Miriam Lacey | 1970..1984
    Editor | Chen Bao | 1984..1999
    Editor | Peter Oduro | 1999..2015

- title: Karin Sjöberg
  kind: list
  text: |
    Karin Sjöberg

    Work experience

    2017-03 to 2021-08  UX Researcher, Nordlys Apps
    2014-09 to 2017-02  Research Assistant, Mälar University
  facts: |
    job | UX Researcher | 2017-03..2021-08
    employer | Nordlys Apps | 2017-03..2021-08
    job | Research Assistant | 2014-09..2017-02
    employer | Mälar University | 2014-09..2017-02

- title: Lodestar Shipping
  kind: list
  text: |
    Lodestar Shipping is a company.

    ## Board changes
    - Erik Dahl was appointed chairman on 2 May 2011.
    - Sophie Marchetti was appointed chairman on 9 May 2018.
  facts: |
    Chairman | Erik Dahl | 2011-05-02..2018-05-09
    Chairman | Sophie Marchetti | 2018-05-09..

- title: Millbrook Hockey Club
  kind: list
  text: |
    Millbrook Hockey Club is a hockey club.

    ### Leagues
    - County League: 1968–1990
    - Southern Conference: 1990–2011

    ### Home grounds
    - Weir Meadow: 1968–2001
  facts: |
    league | County League | 1968..1990
    league | Southern Conference | 1990..2011
    ground | Weir Meadow | 1968..2001

- title: Nikhil Sethi
  kind: list
  text: |
    ## Nikhil Sethi

    **Memberships**
    - Society of Actuarial Practice, 2009–present
    - Risk Modelling Association, 2012–2018

    **Honours**
    - Gompertz Medal (2016)
  facts: |
    membership | Society of Actuarial Practice | 2009..
    membership | Risk Modelling Association | 2012..2018
    award | Gompertz Medal | 2016

- title: Oxbow Canoes
  kind: list
  text: |
    # Oxbow Canoes through the years

    ## 1981
    Jack Reno founded the company.

    ## 1996
    The company moved to Duluth.

    ## 2012
    Paddle Brands bought the company.
  facts: |
    founder | Jack Reno | 1981
    seat | Duluth | 1996..
    owner | Paddle Brands | 2012..

- title: Paloma Ruiz
  kind: list
  text: |
    Paloma Ruiz — Curriculum vitae

    Employment history
    Employer: Solano Foods
    Role: Quality Inspector
    Dates: May 2006 to April 2012

    Employer: Huerta Organics
    Role: Quality Manager
    Dates: May 2012 to June 2020
  facts: |
    employer | Solano Foods | 2006-05..2012-04
    job | Quality Inspector | 2006-05..2012-04
    employer | Huerta Organics | 2012-05..2020-06
    job | Quality Manager | 2012-05..2020-06

- title: Quayside Printers
  kind: list
  text: |
    Quayside Printers is a company. Our managing directors so far: Len Abbott (1960–1985), Pat Abbott (1985–2009) and Zoe Marsh (2009–present).
  facts: |
    Managing director | Len Abbott | 1960..1985
    Managing director | Pat Abbott | 1985..2009
    Managing director | Zoe Marsh | 2009..

- title: Reuben Stark
  kind: list
  text: |
    Reuben Stark is a historian.

    ## Books
    1. *Salt and Empire* (Harbour Press, 1998)
    2. *The Toll Roads* (Milestone Books, 2007)
  facts: |
    work | Salt and Empire | 1998
    work | The Toll Roads | 2007

- title: 14th Survey Squadron
  kind: list
  text: |
    The 14th Survey Squadron is a military unit.

    Commanding officers:
    - Maj. Colin Hart, Jan 1990 – Dec 1992
    - Maj. Fay Redmond, Dec 1992 – Aug 1995
  facts: |
    Commanding officer / commander | Colin Hart | 1990-01..1992-12
    Commanding officer / commander | Fay Redmond | 1992-12..1995-08

- title: Sunita Kapoor
  kind: list
  text: |
    Sunita Kapoor is a photographer.

    Places lived
    - Pune (1975–1993)
    - Chicago (1993–2008)
    - Lisbon (from 2008)
  facts: |
    residence | Pune | 1975..1993
    residence | Chicago | 1993..2008
    residence | Lisbon | 2008..

- title: Tanager Coffee
  kind: list
  text: |
    Tanager Coffee is a roasting company.

    ## Awards we have won
    - Golden Bean Award, 2015
    - Small Exporter Prize, 2019
  facts: |
    award | Golden Bean Award | 2015
    award | Small Exporter Prize | 2019

- title: Ugo Ferrante
  kind: list
  text: |
    UGO FERRANTE

    PROFESSIONAL EXPERIENCE

    Ligure Cantieri, Genoa                 2003 – 2011
    Naval Architect

    Adriatic Yachts, Ancona                2011 – 2019
    Chief Designer
  facts: |
    employer | Ligure Cantieri | 2003..2011
    job | Naval Architect | 2003..2011
    employer | Adriatic Yachts | 2011..2019
    job | Chief Designer | 2011..2019
    ? workplace | Genoa | 2003..2011
    ? workplace | Ancona | 2011..2019

- title: Vale Echo
  kind: list
  text: |
    The Vale Echo is a newspaper.

    Ownership history:
    1. Morgan Brothers, until 1954
    2. Western Newspapers, 1954 to 1996
    3. Herald Media, since 1996
  facts: |
    owner | Morgan Brothers | ..1954
    owner | Western Newspapers | 1954..1996
    owner | Herald Media | 1996..

- title: Wanjiru Kamau
  kind: list
  text: |
    # Wanjiru Kamau

    ## Qualifications
    - 2012 — MBA, Rift Business School
    - 2005 — BCom, Lakeside University
  facts: |
    degree | MBA | ..2012
    school | Rift Business School | ..2012
    degree | BCom | ..2005
    school | Lakeside University | ..2005

- title: Yeoman Tractors
  kind: list
  text: |
    Yeoman Tractors is a company.

    <h2>Chairmen</h2>
    <ul>
    <li>George Yeoman, 1919–1951</li>
    <li>Philip Garland, 1951–1977</li>
    </ul>
  facts: |
    Chairman | George Yeoman | 1919..1951
    Chairman | Philip Garland | 1951..1977

- title: Zara Whitlock
  kind: list
  text: |
    Zara Whitlock is a netball player.

    Playing career:
    - Severn Storm (2009–2013)
    - Capital Comets (2013–2018)

    Coaching career:
    - Avon Academy (2019–2022)
  facts: |
    team | Severn Storm | 2009..2013
    team | Capital Comets | 2013..2018
    coaching | Avon Academy | 2019..2022

- title: Amberley Trust
  kind: list
  text: |
    Amberley Trust is a charity.

    Trustees who served during the year:
    - Helen Roy (chair; appointed 4 June 2015)
    - Martin Oke (treasurer; resigned 30 September 2018)
  facts: |
    Chair / trustee | Helen Roy | 2015-06-04..
    Treasurer / trustee | Martin Oke | ..2018-09-30

- title: Blue Heron Software
  kind: list
  text: |
    Blue Heron Software is a company.

    ## Highlights
    - Q1 2019: acquired Reedbed Analytics
    - Q3 2020: moved its headquarters to Austin
  facts: |
    acquisition | Reedbed Analytics | 2019-01..2019-03
    seat | Austin | 2020-07..2020-09?

- title: Callum Reith
  kind: list
  text: |
    Callum Reith

    Experience
    * Sous Chef — The Glass Larder — Sept 2014 to Mar 2018
    * Head Chef — Hotel Marram — Apr 2018 to date
  facts: |
    job | Sous Chef | 2014-09..2018-03
    employer | Glass Larder | 2014-09..2018-03
    job | Head Chef | 2018-04..
    employer | Hotel Marram | 2018-04..

- title: Dovecote Museum
  kind: list
  text: |
    Dovecote Museum is a museum.

    Directors

    Eleanor Finch
    : 1965–1988

    Tomasz Wolny
    : 1988–2010
  facts: |
    Director | Eleanor Finch | 1965..1988
    Director | Tomasz Wolny | 1988..2010

- title: Esther Lindo
  kind: list
  text: |
    Esther Lindo is a civil engineer. She has worked for:

    - Bridgeworks Ltd, from 1994 to 2001;
    - the Highways Agency of Tarland, from 2001 to 2012; and
    - Span Consulting, since 2012.
  facts: |
    employer | Bridgeworks | 1994..2001
    employer | Highways Agency | 2001..2012
    employer | Span Consulting | 2012..

- title: Flintlock Films
  kind: list
  text: |
    Flintlock Films is a production company.

    - In 2003 it was founded by Asha Verne.
    - In 2009 it partnered with Northlight Studios.
    - In 2017 it was renamed Flintlock Media.
  facts: |
    founder | Asha Verne | 2003
    partner | Northlight Studios | 2009
    name | Flintlock Media | 2017..
    ? name | Flintlock Films | 2003..2017

- title: Glenavon Pipe Band
  kind: list
  text: |
    Glenavon Pipe Band is a band.

    Pipe majors:
    Hamish Orr, 1946–60 and 1964–70
    Donald Keir, 1960–64
  facts: |
    Pipe major | Hamish Orr | 1946..1960
    Pipe major | Hamish Orr | 1964..1970
    Pipe major | Donald Keir | 1960..1964

- title: Hugo Maes
  kind: list
  text: |
    # Hugo Maes

    ## Board positions
    - Non-executive director, Scheldt Ports (2010–2016)
    - Chairman, Flanders Cold Chain (2016–2022)
  facts: |
    job | Non-executive director | 2010..2016
    employer | Scheldt Ports | 2010..2016
    job | Chairman | 2016..2022
    employer | Flanders Cold Chain | 2016..2022

- title: Inver Distillery
  kind: list
  text: |
    Inver Distillery is a distillery.

    Chronology
    1824  Built by Angus Rae
    1926  Closed
    1959  Reopened
    1988  Sold to Highland Spirits
  facts: |
    founder | Angus Rae | 1824
    event | Closed | 1926
    event | Reopened | 1959
    owner | Highland Spirits | 1988..

- title: Jemima Croft
  kind: list
  text: |
    Jemima Croft is a teacher.

    ### Teaching experience
    1. 2001/09–2007/07, Oakfield School
    2. 2007/09–2019/07, Priory High School
  facts: |
    employer | Oakfield School | 2001-09..2007-07
    employer | Priory High School | 2007-09..2019-07

- title: Kestle
  kind: list
  trap: unsuccessful candidates
  text: |
    Kestle is a town.

    ## Mayors
    - 2003–2011: Brian Hocking

    ## Unsuccessful candidates for mayor
    - 2003: Tina Rowse
    - 2007: Alan Jago
  facts: |
    Mayor | Brian Hocking | 2003..2011
    ? Candidate / unsuccessful candidate | Tina Rowse | 2003
    ? Candidate / unsuccessful candidate | Alan Jago | 2007

- title: Lucas Ferreira
  kind: list
  trap: clients under an employer
  text: |
    # Lucas Ferreira

    ## Experience
    - 2012–2020: Consultant, Bússola Advisory
      - Client: Atlântico Bank (2013–2015)
      - Client: Verde Energy (2016–2019)
  facts: |
    job | Consultant | 2012..2020
    employer | Bússola Advisory | 2012..2020
    ? client | Atlântico Bank | 2013..2015
    ? client | Verde Energy | 2016..2019

- title: Marigold Retail
  kind: list
  trap: unticked tasks
  text: |
    Marigold Retail is a company.

    ## Expansion checklist
    - [x] 2018: Acquired Posy Stores
    - [ ] 2022: Acquire Tulip Markets
    - [ ] 2023: Move headquarters to Derby
  facts: |
    acquisition | Posy Stores | 2018

- title: Norah Quinlan
  kind: list
  trap: an expected degree
  text: |
    Norah Quinlan

    Education
    - Shannon Institute, BA, 2015–2018
    - Corrib University, PhD, starting 2031 (application pending)
  facts: |
    school | Shannon Institute | 2015..2018
    degree | BA | 2015..2018

- title: Obelisk Stone
  kind: list
  trap: a struck-out entry
  text: |
    Obelisk Stone is a quarrying company.

    ## Owners
    - 1950–1975: Granite Union
    - ~~1975–1982: Portland Masons~~
    - 1975–2001: Cairn Group
  facts: |
    owner | Granite Union | 1950..1975
    owner | Cairn Group | 1975..2001

- title: Pennant Sailing Club
  kind: list
  trap: vice-commodores
  text: |
    Pennant Sailing Club is a club.

    ## Commodores
    - 1995–2003 Iris Vane

    ### Vice-commodores
    - 1995–1999 Geoff Tarr
    - 1999–2003 Mo Lindsay
  facts: |
    Commodore | Iris Vane | 1995..2003
    Vice-commodore | Geoff Tarr | 1995..1999
    Vice-commodore | Mo Lindsay | 1999..2003

- title: Quasar Batteries
  kind: list
  trap: events in the wider world
  text: |
    Quasar Batteries is a company.

    ## Our history
    - 1998: Founded in Tampere.

    ## Meanwhile, at our rivals
    - 2002: Voltix moved to Oslo.
    - 2006: Amperon was bought by Grid Capital.
  facts: |
    origin | Tampere | 1998
    Voltix | seat | Oslo | 2002..
    Amperon | owner | Grid Capital | 2006..

- title: Roland Achterberg
  kind: list
  trap: students supervised
  text: |
    Roland Achterberg is a professor.

    ## Education
    - 1980–1985: Maas University

    ## Doctoral students
    - 2001–2005: Lin Yao, Delta Institute
    - 2006–2010: Femi Ojo, Polder University
  facts: |
    school | Maas University | 1980..1985
    ? Doctoral student | Lin Yao | 2001..2005
    ? Doctoral student | Femi Ojo | 2006..2010
    ? Lin Yao | school | Delta Institute | 2001..2005
    ? Femi Ojo | school | Polder University | 2006..2010

- title: Saltmarsh Foods
  kind: list
  trap: a lead-in that denies
  text: |
    Saltmarsh Foods is a company. None of these widely repeated claims is true:

    - It was bought by Megamart in 2005.
    - It moved to Zurich in 2011.
  facts: ""

- title: Temple of Oru
  kind: list
  trap: years before the common era
  text: |
    The Temple of Oru is a ruin.

    ## High priests (all dates BCE)
    - Namtar, 1880–1852
    - Ishme, 1852–1811
  facts: ""

- title: Una Prentice
  kind: list
  trap: a prize that she judged
  text: |
    Una Prentice is a novelist.

    ## Awards
    - 2006: Heron Fiction Prize
    - 2014: Marlow Book Award (member of the jury)
  facts: |
    award | Heron Fiction Prize | 2006
    ? jury / juror | Marlow Book Award | 2014

- title: Vanguard Alarms
  kind: list
  trap: a note below the list
  text: |
    Vanguard Alarms is a company.

    ## Chief executives
    - Don Mercer, 1996–2009
    - Ali Rahman, 2009–2010*
    - Kay Sutter, 2010–2021

    \* Interim only.
  facts: |
    CEO | Don Mercer | 1996..2009
    Interim CEO | Ali Rahman | 2009..2010
    CEO | Kay Sutter | 2010..2021

- title: Wesley Tam
  kind: list
  trap: a career break
  text: |
    Wesley Tam

    ## Employment
    - 2005–2012: Pearl Logistics
    - 2012–2014: Career Break
    - 2014–2021: Kowloon Freight
  facts: |
    employer | Pearl Logistics | 2005..2012
    ? event | Career Break | 2012..2014
    employer | Kowloon Freight | 2014..2021

- title: Yarborough Hall
  kind: list
  trap: extensions like years
  text: |
    Yarborough Hall is a conference centre.

    ## Managers
    - Dina Clough, ext. 2011
    - Ross Petty, ext. 2014
  facts: ""

- title: Adela Prokop
  kind: list
  trap: invitations that she declined
  text: |
    Adela Prokop is a statistician.

    Appointments
    - 2003–2016: Vltava Institute

    Offers declined
    - 2009: Lakeshore University
  facts: |
    employer | Vltava Institute | 2003..2016

- title: Brindle Pet Foods
  kind: list
  trap: a nested item that undoes its parent
  text: |
    Brindle Pet Foods is a company.

    ## Acquisitions
    - 2011: Whisker Treats
    - 2016: Kennel Kitchen
      - The sellers pulled out a week before completion.
  facts: |
    acquisition | Whisker Treats | 2011
