# Invented texts and their dated facts (model-labelled). benchmarks/facts.py gives the format.

- title: Garrick Insurance
  kind: table
  text: |
    Garrick Insurance is an insurance company.

    | Chief executive | Term |
    |---|---|
    | Leonard Pask | 1979–1991 |
    | Wendy Achterberg | 1991–2006 |
    | Kofi Darko | 2006–present |
  facts: |
    CEO | Leonard Pask | 1979..1991
    CEO | Wendy Achterberg | 1991..2006
    CEO | Kofi Darko | 2006..

- title: Silvia Moreno
  kind: table
  text: |
    ## Employment

    | From | To | Employer | Position |
    |---|---|---|---|
    | 2005 | 2011 | Iberlux Hotels | Receptionist |
    | 2011 | 2018 | Costa Azul Resorts | Operations Manager |
  facts: |
    employer | Iberlux Hotels | 2005..2011
    job | Receptionist | 2005..2011
    employer | Costa Azul Resorts | 2011..2018
    job | Operations Manager | 2011..2018

- title: Cressing Mill
  kind: table
  text: |
    ## Ownership

    | Period | Owner |
    |:--|:--|
    | 1820–1866 | Samuel Orde |
    | 1866–1931 | Blackwater Milling Company |
  facts: |
    owner | Samuel Orde | 1820..1866
    owner | Blackwater Milling Company | 1866..1931

- title: Tobias Renn
  kind: table
  text: |
    Tobias Renn is a footballer.

    | Years | Team | Apps | Goals |
    |---|---|---|---|
    | 2004–2008 | Lindau Rovers | 96 | 12 |
    | 2008–2015 | Sporting Kessel | 201 | 33 |
  facts: |
    team | Lindau Rovers | 2004..2008
    team | Sporting Kessel | 2008..2015

- title: Nimbus Cloudware
  kind: table
  text: |
    ## Acquisitions

    | Date | Company | Price |
    |---|---|---|
    | 14 May 2015 | Stackyard | $12m |
    | 2 February 2018 | Pingbird | $40m |
  facts: |
    acquisition | Stackyard | 2015-05-14
    acquisition | Pingbird | 2018-02-02

- title: Upper Denholm
  kind: table
  text: |
    Upper Denholm is a market town.

    | No. | Mayor | Took office | Left office |
    |---|---|---|---|
    | 1 | Agnes Rudd | 3 May 1974 | 7 May 1982 |
    | 2 | Keith Ormerod | 7 May 1982 | 4 May 1990 |
  facts: |
    Mayor | Agnes Rudd | 1974-05-03..1982-05-07
    Mayor | Keith Ormerod | 1982-05-07..1990-05-04

- title: Mirela Dragan
  kind: table
  text: |
    Mirela Dragan is a physicist.

    ## Education

    | Institution | Degree | Years |
    |---|---|---|
    | Carpath University | BSc | 1996–2000 |
    | Leyden Polytechnic | PhD | 2001–2005 |
  facts: |
    school | Carpath University | 1996..2000
    degree | BSc | 1996..2000
    school | Leyden Polytechnic | 2001..2005
    degree | PhD | 2001..2005

- title: Sable Theatre
  kind: table
  text: |
    Sable Theatre is a producing theatre.

    Artistic director | Appointed
    --- | ---
    Rosalind Teague | 1984
    Milo Vance | 1997
    Adaeze Uche | 2012
  facts: |
    Artistic director | Rosalind Teague | 1984..1997
    Artistic director | Milo Vance | 1997..2012
    Artistic director | Adaeze Uche | 2012..

- title: Holm Valley FC
  kind: table
  text: |
    Holm Valley FC is a football club.

    | Ground | First used | Last used |
    |---|---|---|
    | Gasworks Lane | 1899 | 1934 |
    | Victoria Park | 1934 | 2002 |
  facts: |
    ground | Gasworks Lane | 1899..1934
    ground | Victoria Park | 1934..2002

- title: Arun Pillai
  kind: table
  text: |
    Arun Pillai is a documentary maker.

    ## Honours

    | Year | Award |
    |---|---|
    | 2007 | Monsoon Jury Prize |
    | 2016 | Kessler Medal |
  facts: |
    award | Monsoon Jury Prize | 2007
    award | Kessler Medal | 2016

- title: Trident Cables
  kind: table
  text: |
    Trident Cables is a cable company.

    | Name | Role | Start | End |
    |---|---|---|---|
    | Owen Latchford | Chairman | 2001 | 2012 |
    | Bea Simmonds | Chief Financial Officer | 2005 | 2016 |
  facts: |
    Chairman | Owen Latchford | 2001..2012
    CFO | Bea Simmonds | 2005..2016

- title: Lockyer Foods
  kind: table
  text: |
    ## Company history

    | Year | Event |
    |---|---|
    | 1936 | Founded by Percy Lockyer |
    | 1968 | Moved to Taunton |
    | 1999 | Acquired by Harvest Brands |
  facts: |
    founder | Percy Lockyer | 1936
    seat | Taunton | 1968..
    owner | Harvest Brands | 1999..

- title: MV Skerry Maid
  kind: table
  text: |
    MV Skerry Maid is a ferry.

    | Operator | In service |
    |---|---|
    | Isles Steam Packet | 1972–88 |
    | Aegean Link | 1988–2004 |
  facts: |
    operator | Isles Steam Packet | 1972..1988
    operator | Aegean Link | 1988..2004

- title: Vantage Credit Union
  kind: table
  text: |
    <table>
    <tr><th>President</th><th>Years</th></tr>
    <tr><td>Lucille Barr</td><td>1981–1994</td></tr>
    <tr><td>Hector Nunes</td><td>1994–2010</td></tr>
    </table>
  facts: |
    President | Lucille Barr | 1981..1994
    President | Hector Nunes | 1994..2010

- title: Peregrine Air
  kind: table
  text: |
    Peregrine Air is an airline.

    | Years | Headquarters | Owner |
    |---|---|---|
    | 1988–1999 | Exeter | Falcon Leisure |
    | 1999–2013 | Luton | Skyreach Holdings |
  facts: |
    seat | Exeter | 1988..1999
    owner | Falcon Leisure | 1988..1999
    seat | Luton | 1999..2013
    owner | Skyreach Holdings | 1999..2013

- title: Ludlow Robotics
  kind: table
  trap: a status column
  text: |
    Ludlow Robotics is an engineering company.

    ## Acquisitions

    | Year | Target | Status |
    |---|---|---|
    | 2013 | Servo Dynamics | Completed |
    | 2016 | Gripwell | Blocked by regulator |
    | 2019 | Axon Vision | Completed |
  facts: |
    acquisition | Servo Dynamics | 2013
    acquisition | Axon Vision | 2019

- title: Carrow College
  kind: table
  trap: a deputy's column first
  text: |
    ## Principals

    | Vice-principal | Principal | Years |
    |---|---|---|
    | Ada Finlay | Robert Speke | 1960–1972 |
    | Tim Yardley | Helen Amory | 1972–1988 |
  facts: |
    Vice-principal | Ada Finlay | 1960..1972
    Principal | Robert Speke | 1960..1972
    Vice-principal | Tim Yardley | 1972..1988
    Principal | Helen Amory | 1972..1988

- title: Mistral Telecom
  kind: table
  trap: ISO months
  text: |
    Mistral Telecom is a phone company.

    | Appointed | CEO |
    |---|---|
    | 2003-09 | Yves Corbel |
    | 2008-11 | Anja Richter |
    | 2015-02 | Paolo Neri |
  facts: |
    CEO | Yves Corbel | 2003-09..2008-11
    CEO | Anja Richter | 2008-11..2015-02
    CEO | Paolo Neri | 2015-02..

- title: Greta Ulvang
  kind: table
  trap: a result column
  text: |
    Greta Ulvang is an actress.

    ## Awards

    | Award | Year | Outcome |
    |---|---|---|
    | Polaris Award | 2002 | Won |
    | Amber Mask | 2006 | Shortlisted |
  facts: |
    award | Polaris Award | 2002
    nomination | Amber Mask | 2006

- title: Oakum Supplies
  kind: table
  trap: amounts like years
  text: |
    Oakum Supplies is a chandlery company.

    | Depot | Pallets | Floor area (m²) |
    |---|---|---|
    | Falmouth | 1850 | 2010 |
    | Whitehaven | 1920 | 1975 |
  facts: ""

- title: Bexley Mariners
  kind: table
  trap: a ditto mark
  text: |
    Bexley Mariners is a hockey club.

    | Years | Coach | Captain |
    |---|---|---|
    | 2000–2004 | Lena Dorr | Kate Isherwood |
    | 2004–2009 | " | Mina Rahal |
  facts: |
    Coach | Lena Dorr | 2000..2004
    Coach | Lena Dorr | 2004..2009
    Captain | Kate Isherwood | 2000..2004
    Captain | Mina Rahal | 2004..2009

- title: Ember Lighting
  kind: table
  trap: competitors' officers
  text: |
    Ember Lighting is a lamp company.

    ## Chief executives in our sector

    | Company | Chief executive | Years |
    |---|---|---|
    | Glowworks | Martin Shaw | 2002–2011 |
    | Ember Lighting | Rita Kaplan | 2005–2018 |
  facts: |
    Glowworks | CEO | Martin Shaw | 2002..2011
    CEO | Rita Kaplan | 2005..2018

- title: Ashcombe Building Society
  kind: table
  text: |
    Ashcombe Building Society is a company.

    Table 2: Chairs of the society

    | Name | From | Until |
    |---|---|---|
    | Sir Basil Orme | 1968 | 1983 |
    | Valerie Hunt | 1983 | 2001 |
    | Dev Anand Rao | 2001 | present |
  facts: |
    Chair | Basil Orme | 1968..1983
    Chair | Valerie Hunt | 1983..2001
    Chair | Dev Anand Rao | 2001..

- title: Bianca Toselli
  kind: table
  text: |
    # Bianca Toselli

    | Dates | Organisation | Job title | Location |
    |---|---|---|---|
    | Jun 2009 – May 2014 | Lario Pharma | Chemist | Como |
    | Jun 2014 – Present | Helvet Labs | Team Leader | Basel |
  facts: |
    employer | Lario Pharma | 2009-06..2014-05
    job | Chemist | 2009-06..2014-05
    employer | Helvet Labs | 2014-06..
    job | Team Leader | 2014-06..
    ? workplace | Como | 2009-06..2014-05
    ? workplace | Basel | 2014-06..

- title: Cranmer Road Stadium
  kind: table
  text: |
    Cranmer Road Stadium is a stadium.

    | Name | Years in use |
    |---|---|
    | Cranmer Road | 1921–1998 |
    | Brightline Arena | 1998–2012 |
  facts: |
    name | Cranmer Road | 1921..1998
    name | Brightline Arena | 1998..2012

- title: Dunlin Aerospace
  kind: table
  text: |
    | | |
    |---|---|
    | Company | Dunlin Aerospace |
    | Founded | 12 March 1976 |
    | Owner | Stratos Group (since 2005) |
    | Employees | 1950 |
  facts: |
    event | founded | 1976-03-12
    owner | Stratos Group | 2005..

- title: Elspeth Moncur
  kind: table
  text: |
    Elspeth Moncur is a politician.

    | Office | Term start | Term end |
    |---|---|---|
    | Minister for Housing | 11 May 1999 | 2 June 2003 |
    | Speaker | 3 June 2003 | 14 April 2011 |
  facts: |
    office | Minister for Housing | 1999-05-11..2003-06-02
    office | Speaker | 2003-06-03..2011-04-14

- title: Fernleigh School
  kind: table
  text: |
    Fernleigh School is a school.

    ## Headteachers

    | 1955–1974 | Miss Olive Tranmer |
    |---|---|
    | 1974–1996 | Mr Derek Soames |
    | 1996–2015 | Mrs Anjali Bose |
  facts: |
    Headteacher | Olive Tranmer | 1955..1974
    Headteacher | Derek Soames | 1974..1996
    Headteacher | Anjali Bose | 1996..2015

- title: Goshawk Capital
  kind: table
  text: |
    Goshawk Capital is an investment company.

    ## Disposals

    | Business sold | Buyer | Completed |
    |---|---|---|
    | Merlin Hire | Plantco | March 2012 |
    | Hobby Foods | Larder Group | August 2017 |
  facts: |
    sale | Merlin Hire | 2012-03
    sale | Hobby Foods | 2017-08
    ? Merlin Hire | owner | Plantco | 2012-03..
    ? Hobby Foods | owner | Larder Group | 2017-08..

- title: Henrik Aalto
  kind: table
  text: |
    Henrik Aalto is a basketball coach.

    | Club coached | Joined | Left |
    |---|---|---|
    | Lahti Lynx | 2002 | 2007 |
    | Baltic Towers | 2007 | 2016 |
  facts: |
    coaching / club coached | Lahti Lynx | 2002..2007
    coaching / club coached | Baltic Towers | 2007..2016

- title: Institute of Bridge Surveyors
  kind: table
  text: |
    The Institute of Bridge Surveyors is a professional association.

    | Term | President | Secretary |
    |---|---|---|
    | 2008–10 | Noel Farr | Gita Shah |
    | 2010–12 | Carys Bevan | Leon Maier |
  facts: |
    President | Noel Farr | 2008..2010
    Secretary | Gita Shah | 2008..2010
    President | Carys Bevan | 2010..2012
    Secretary | Leon Maier | 2010..2012

- title: Jetty Lane Cinema
  kind: table
  text: |
    Jetty Lane Cinema is a building.

    | Year acquired | Owner | Notes |
    |---|---|---|
    | 1934 | Palace Circuits | Added the balcony |
    | 1967 | Lucky Seven Bingo | |
    | 2003 | Jetty Community Trust | Current owner |
  facts: |
    owner | Palace Circuits | 1934..1967
    owner | Lucky Seven Bingo | 1967..2003
    owner | Jetty Community Trust | 2003..

- title: Kamal Idrissi
  kind: table
  text: |
    Kamal Idrissi is a director.

    ## Films directed

    | Title | Released | Running time |
    |---|---|---|
    | *The Date Seller* | 2001 | 94 min |
    | *North of Noon* | 2008 | 112 min |
  facts: |
    work | The Date Seller | 2001
    work | North of Noon | 2008

- title: Linnet Mobile
  kind: table
  text: |
    Linnet Mobile is a company.

    Years	Chief executive
    1999–2006	Stuart Bain
    2006–2018	Amelie Roche
  facts: |
    CEO | Stuart Bain | 1999..2006
    CEO | Amelie Roche | 2006..2018

- title: Mossgate United
  kind: table
  text: |
    Mossgate United is a football club.

    | Manager | Nationality | From | To | Games |
    |---|---|---|---|---|
    | **Jim Rafferty** | Scotland | July 1994 | May 2001 | 322 |
    | **Nuno Leal** | Portugal | June 2001 | October 2004 | 150 |
  facts: |
    Manager | Jim Rafferty | 1994-07..2001-05
    Manager | Nuno Leal | 2001-06..2004-10

- title: Northern Glassmakers' Congress
  kind: table
  text: |
    The Northern Glassmakers' Congress is a conference.

    | Year | Venue |
    |---|---|
    | 2011 | Sunderland |
    | 2013 | Malmö |
    | 2015 | Riga |
  facts: |
    venue | Sunderland | 2011
    venue | Malmö | 2013
    venue | Riga | 2015

- title: Oona Kavanagh
  kind: table
  text: |
    Oona Kavanagh is a naval officer.

    | Rank | Date of promotion |
    |---|---|
    | Lieutenant | 1 July 1992 |
    | Lieutenant Commander | 1 July 2000 |
    | Commander | 30 June 2006 |
  facts: |
    rank | Lieutenant | 1992-07-01..2000-07-01
    rank | Lieutenant Commander | 2000-07-01..2006-06-30
    rank | Commander | 2006-06-30..

- title: Pipit Toys
  kind: table
  text: |
    Pipit Toys is a company.

    | | 1970–1989 | 1989–2010 |
    |---|---|---|
    | Owner | Hal Winter | Playroom Ltd |
    | Head office | Margate | Ashford |
  facts: |
    owner | Hal Winter | 1970..1989
    owner | Playroom | 1989..2010
    seat | Margate | 1970..1989
    seat | Ashford | 1989..2010

- title: Register of directors
  subject: Quoin Property
  kind: table
  text: |
    # Quoin Property Ltd

    | Director | Appointed | Resigned |
    |---|---|---|
    | Simon Arkell | 2004-02-16 | 2013-11-29 |
    | Tara Nolan | 2009-06-01 | – |
  facts: |
    Director | Simon Arkell | 2004-02-16..2013-11-29
    Director | Tara Nolan | 2009-06-01..

- title: Rhea Castellanos
  kind: table
  text: |
    Rhea Castellanos is a biologist.

    | Period | Activity |
    |---|---|
    | 1998–2002 | Studied at Pacifica University |
    | 2003–2011 | Worked for Reef Watch |
  facts: |
    school | Pacifica University | 1998..2002
    employer | Reef Watch | 2003..2011

- title: Stour Navigation
  kind: table
  text: |
    Stour Navigation is a canal company.

    ```text
    Figures below are from the company's minute books.
    ```

    | Clerk | Served |
    |---|---|
    | Jabez Hoad | 1801 to 1829 |
    | William Twyman | 1829 to 1860 |
  facts: |
    Clerk | Jabez Hoad | 1801..1829
    Clerk | William Twyman | 1829..1860

- title: Trefoil Health
  kind: table
  text: |
    Trefoil Health is a company.

    | Date | Milestone |
    |---|---|
    | Feb 2006 | Trefoil Health is founded in Leiden |
    | Sep 2013 | Joost Brink becomes CEO |
    | Apr 2021 | Trefoil Health acquires Clover Diagnostics |
  facts: |
    origin | Leiden | 2006-02
    CEO | Joost Brink | 2013-09..
    acquisition | Clover Diagnostics | 2021-04

- title: Ulverley Athletic
  kind: table
  text: |
    Ulverley Athletic is a football club.

    | Seasons | League |
    |---|---|
    | 1975–1988 | Midland Combination |
    | 1988–2003 | Central Alliance League |
  facts: |
    league | Midland Combination | 1975..1988
    league | Central Alliance League | 1988..2003

- title: Vikram Joshi
  kind: table
  text: |
    Vikram Joshi is an engineer.

    | Company | Start date | End date | Reason for leaving |
    |---|---|---|---|
    | Deccan Motors | 03/2007 | 08/2012 | Relocation |
    | Ganga Turbines | 09/2012 | 01/2020 | Redundancy |
  facts: |
    employer | Deccan Motors | 2007-03..2012-08
    employer | Ganga Turbines | 2012-09..2020-01

- title: Woodruff Prize
  kind: table
  text: |
    The Woodruff Prize is an award for garden design.

    | Year | Winner |
    |---|---|
    | 2017 | Hattie Lorne |
    | 2018 | Kenji Mori |
  facts: |
    Winner | Hattie Lorne | 2017
    Winner | Kenji Mori | 2018
    ? Hattie Lorne | award | Woodruff Prize | 2017
    ? Kenji Mori | award | Woodruff Prize | 2018

- title: Yonder Maps
  kind: table
  text: |
    Yonder Maps is a company.

    ## Where we have been based

    | City | Moved in | Moved out |
    |---|---|---|
    | Bath | 2001 | 2009 |
    | Cardiff | 2009 | |
  facts: |
    seat | Bath | 2001..2009
    seat | Cardiff | 2009..

- title: Zeller Foundation
  kind: table
  text: |
    Zeller Foundation is a charity.

    | Post | Holder | Since |
    |---|---|---|
    | Chair | Ingrid Zeller | 2003 |
    | Treasurer | Paul Mensah | 2016 |
  facts: |
    Chair | Ingrid Zeller | 2003..
    Treasurer | Paul Mensah | 2016..

- title: Astrid Noor
  kind: table
  text: |
    Astrid Noor is a singer.

    | Spouse | Married | Divorced |
    |---|---|---|
    | Karl Benning | 1971 | 1980 |
    | Luc Favre | 1984 | 1999 |
  facts: |
    spouse | Karl Benning | 1971..1980
    spouse | Luc Favre | 1984..1999

- title: Bowmont Gazette
  kind: table
  text: |
    Bowmont Gazette is a newspaper.

    | # | Editor | Tenure | Ref. |
    |--:|---|---|---|
    | 1 | [Ewart Scott](people/scott) | 1902–1931 | [3] |
    | 2 | [Isa Purves](people/purves) | 1931–1957 | [4] |
  facts: |
    Editor | Ewart Scott | 1902..1931
    Editor | Isa Purves | 1931..1957

- title: Chalkhill Vineyards
  kind: table
  text: |
    Chalkhill Vineyards is a wine company.

    | Award won | Wine | Year |
    |---|---|---|
    | Sommelier Trophy | Blanc de Noirs | 2014 |
    | Downland Gold Medal | Estate Rosé | 2019 |
  facts: |
    award | Sommelier Trophy | 2014
    award | Downland Gold Medal | 2019

- title: Dmitri Volkonsky
  kind: table
  text: |
    Dmitri Volkonsky is a dancer.

    | Years | Residence |
    |---|---|
    | 1921–1934 | Berlin |
    | 1934–1940 | Monte Carlo |
  facts: |
    residence | Berlin | 1921..1934
    residence | Monte Carlo | 1934..1940

- title: Egret Packaging
  kind: table
  text: |
    Egret Packaging is a company.

    | Parent company | Period of ownership |
    |---|---|
    | Carton Industries | from 1962 to 1987 |
    | Wrapwell plc | since 1987 |
  facts: |
    parent | Carton Industries | 1962..1987
    parent | Wrapwell | 1987..

- title: Fallow Deer Inn
  kind: table
  text: |
    The Fallow Deer Inn is a pub.

    +-----------+---------------+
    | Years     | Landlord      |
    +===========+===============+
    | 1946–1971 | Sid Marchant  |
    +-----------+---------------+
    | 1971–1998 | Peggy Dunstan |
    +-----------+---------------+
  facts: |
    Landlord | Sid Marchant | 1946..1971
    Landlord | Peggy Dunstan | 1971..1998

- title: Gilt Edge Bank
  kind: table
  trap: a succession plan
  text: |
    Gilt Edge Bank is a company. Maria Lund has been chief executive since 2015.

    ## Succession plan (draft)

    | Years | Chief executive |
    |---|---|
    | 2028–2032 | Tom Weller |
    | 2032–2036 | Nia Forde |
  facts: |
    CEO | Maria Lund | 2015..

- title: Hartside Borough
  kind: table
  trap: the loser's column
  text: |
    Hartside Borough is a town.

    ## Mayoral elections

    | Year | Runner-up | Elected mayor |
    |---|---|---|
    | 2004 | Guy Pallister | Ann Teasdale |
    | 2008 | Ann Teasdale | Imran Butt |
  facts: |
    Mayor | Ann Teasdale | 2004..2008
    Mayor | Imran Butt | 2008..
    ? Runner-up | Guy Pallister | 2004
    ? Runner-up | Ann Teasdale | 2008

- title: Iona Fraser
  kind: table
  trap: applications
  text: |
    Iona Fraser is a researcher.

    ## Employment applications

    | Year | Employer | Decision |
    |---|---|---|
    | 2012 | Polar Institute | Rejected |
    | 2013 | Tay Laboratories | No reply |
  facts: ""

- title: Jubilee Cement
  kind: table
  trap: a column of births
  text: |
    Jubilee Cement is a company.

    ## Chairmen

    | Chairman | Born | Appointed | Retired |
    |---|---|---|---|
    | Oswald Peake | 1899 | 1948 | 1966 |
    | Rita Calloway | 1921 | 1966 | 1989 |
  facts: |
    Chairman | Oswald Peake | 1948..1966
    Chairman | Rita Calloway | 1966..1989
    ? Oswald Peake | birth | | 1899
    ? Rita Calloway | birth | | 1921

- title: Kraken Diving
  kind: table
  trap: the seller's column
  text: |
    Kraken Diving is a company.

    ## Changes of ownership

    | Year | Seller | Buyer |
    |---|---|---|
    | 1994 | Pete Lomax | Deepwater Ltd |
    | 2007 | Deepwater Ltd | Nautilus Group |
  facts: |
    ? owner | Pete Lomax | ..1994
    owner | Deepwater | 1994..2007
    owner | Nautilus Group | 2007..
    ? Seller | Pete Lomax | 1994
    ? Seller | Deepwater | 2007

- title: Lapwing Rovers
  kind: table
  trap: a vacancy
  text: |
    Lapwing Rovers is a football club.

    | From | Manager |
    |---|---|
    | 1990 | Ted Garvey |
    | 1996 | Post vacant |
    | 1998 | Sol Akande |
  facts: |
    Manager | Ted Garvey | 1990..1996
    Manager | Sol Akande | 1998..

- title: Mercer Looms
  kind: table
  trap: a cell that spans rows
  text: |
    Mercer Looms is a company.

    <table>
    <tr><th>Years</th><th>Owner</th><th>Managing director</th></tr>
    <tr><td>1950–1962</td><td rowspan="2">Weft Holdings</td><td>Cecil Orr</td></tr>
    <tr><td>1962–1975</td><td>Joan Platt</td></tr>
    </table>
  facts: |
    owner | Weft Holdings | 1950..1962
    owner | Weft Holdings | 1962..1975
    ? owner | Weft Holdings | 1950..1975
    Managing director | Cecil Orr | 1950..1962
    Managing director | Joan Platt | 1962..1975

- title: Nutmeg Catering
  kind: table
  trap: a template's sample rows
  text: |
    Nutmeg Catering is a company.

    ## How to fill in the form

    The rows below are made-up examples.

    | Years | Director |
    |---|---|
    | 2001–2005 | John Sample |
    | 2005–2010 | Jane Specimen |
  facts: ""

- title: Orla Devane
  kind: table
  trap: the end column first
  text: |
    Orla Devane is a pilot.

    | Employer | Left | Joined |
    |---|---|---|
    | Emerald Air | 2009 | 2001 |
    | Gulfwing | 2020 | 2009 |
  facts: |
    employer | Emerald Air | 2001..2009
    employer | Gulfwing | 2009..2020

- title: Puffin Ferries
  kind: table
  trap: announced and completed
  text: |
    Puffin Ferries is a company.

    ## Acquisitions

    | Company | Announced | Completed |
    |---|---|---|
    | Sound Crossings | November 2010 | March 2011 |
    | Islay Link | June 2015 | Abandoned |
  facts: |
    acquisition | Sound Crossings | 2011-03

- title: Quince Preserves
  kind: table
  trap: a remark that undoes a row
  text: |
    Quince Preserves is a company.

    | Years | Chairman | Remarks |
    |---|---|---|
    | 1985–1999 | Hugh Damson | |
    | 1999 | Carl Medlar | Declined the post |
    | 1999–2014 | Fern Gage | |
  facts: |
    Chairman | Hugh Damson | 1985..1999
    Chairman | Fern Gage | 1999..2014

- title: Rosewood Academy
  kind: table
  trap: the previous employer's column
  text: |
    Rosewood Academy is a school.

    ## Principals

    | Years | Came from | Name |
    |---|---|---|
    | 1990–2002 | Lady Margaret College | Ian Sherratt |
    | 2002–2017 | John Dalton School | Bola Akin |
  facts: |
    Principal | Ian Sherratt | 1990..2002
    Principal | Bola Akin | 2002..2017

- title: Sorrel Media
  kind: table
  trap: the target's founding year
  text: |
    Sorrel Media is a company.

    ## Acquisitions

    | Company | Founded | Acquired |
    |---|---|---|
    | Dock Radio | 1974 | 2002 |
    | Fern Magazines | 1988 | 2011 |
  facts: |
    acquisition | Dock Radio | 2002
    acquisition | Fern Magazines | 2011
    ? Dock Radio | event | founded | 1974
    ? Fern Magazines | event | founded | 1988

- title: Tomas Lindgren
  kind: table
  trap: opponents
  text: |
    Tomas Lindgren is a footballer.

    ## International goals

    | Date | Opponent | Score |
    |---|---|---|
    | 4 June 2005 | Valdoria | 2–1 |
    | 11 October 2006 | East Marland | 1–1 |
  facts: |
    ? opponent | Valdoria | 2005-06-04
    ? opponent | East Marland | 2006-10-11

- title: Upton Gears
  kind: table
  trap: part numbers
  text: |
    Upton Gears is a company.

    | Part no. | Supplier | Quantity |
    |---|---|---|
    | 1998-04 | Cogwell Ltd | 2000 |
    | 2003-11 | Pinion Brothers | 1500 |
  facts: ""

- title: Vellum Archives
  kind: table
  trap: the date of the record
  text: |
    Vellum Archives is a storage company.

    | Managing director | In post | Entry last checked |
    |---|---|---|
    | Hilary Stott | 1987–2002 | March 2019 |
    | Gordon Achike | 2002–2016 | June 2021 |
  facts: |
    Managing director | Hilary Stott | 1987..2002
    Managing director | Gordon Achike | 2002..2016

- title: Whitlow Canal Trust
  kind: table
  trap: a row that starts another section
  text: |
    Whitlow Canal Trust is a charity.

    | Name | Years |
    |---|---|
    | **Chairs** | |
    | Moss Hanley | 1979–1995 |
    | **Treasurers** | |
    | Edna Pugh | 1981–2004 |
  facts: |
    Chair | Moss Hanley | 1979..1995
    Treasurer | Edna Pugh | 1981..2004
