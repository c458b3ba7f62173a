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
