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
