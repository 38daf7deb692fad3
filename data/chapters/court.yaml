# Being seen. To change a figure, write "use: [court]" in your house file, and the entry with only what differs.
chapter:
  title: Court and theatre
  about: The theatre and, in Paris, the King's court, his balls, and visits to one's family.
  inNewGame: true

actions:
  Attend court:
    worlds: [paris, paris-skills] # other rulesets do without this entry
    about: A week in the King's antechambers.
    say: [go to court, appear at court, attend the royal court]
    needs: { sl: 8, disgrace: false }
    cost: 3 x sl
    limit: 1 # a month
    dice: public # anyone may check the roll
    roll: 1d6
    results: # each row runs up to the next
      - { from: 1, gives: { sp: -1, gazette: "{name} went to court, and bowed to the wrong man." } }
      - { from: 2, gives: { sp: 2, gazette: "{name} was seen at court." } }
      - { from: 4, gives: { sp: 3, gazette: "{name} went to court, and had a nod from the King." } }
      - { from: 6, gives: { sp: 5, gazette: "{name} went to court, and the King laughed at {his} joke." } }

  Attend ball:
    worlds: [paris, paris-skills]
    about: The King's ball, which opens each season.
    say: [go to the ball, "the King's ball", "attend the King's ball", attend the royal ball]
    needs: { sl: 6, disgrace: false, months: [3, 6, 9, 12], weeks: [1] }
    cost: 5 x sl
    limit: 1
    dice: public
    roll: 1d6
    results:
      - { from: 1, gives: { gazette: "{name} held up a wall at the King's ball." } }
      - { from: 2, gives: { sp: 4, gazette: "{name} danced at the King's ball." } }
      - { from: 6, gives: { sp: 6, gazette: "{name} was the ornament of the King's ball." } }

  Theatre:
    about: A week at the play, take in a play, in a box.
    say: [go to the theatre, attend the theatre, visit the theatre, theater, see a play, take in a play, catch a play, watch a play, go to the play, at the play, playhouse]
    cost: 2 x sl
    limit: 1
    dice: public
    roll: 1d6
    results:
      - { from: 1, gives: { gazette: "{name} went to the theatre, and had nothing to do but watch the play." } }
      - { from: 2, gives: { sp: 1, gazette: "{name} was seen at the theatre." } }
      - { from: 5, gives: { sp: 3, gazette: "{name} went to the theatre, and drew more eyes than the stage." } }

  Visit family:
    worlds: [paris, paris-skills]
    about: A week with your relations, who may be good for some money.
    say: [see my family, visit my relations]
    cost: 10
    limit: 1
    per: season # what the limit is counted over
    roll: 1d6 # "tell" is for him alone, so the town hears nothing
    results:
      - { from: 1, gives: { tell: They had only advice to give. } }
      - { from: 4, gives: { cash: [10, 5 x sl], tell: A purse was pressed on you at the door. } }
