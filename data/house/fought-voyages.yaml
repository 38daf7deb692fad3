# Port Royale: fight each month's voyage out ship to ship, in place of a roll on the battle table.
# `engarde rules --house fought-voyages` prints the ships, what they meet and how a fight is scored.
foughtVoyages:
  inForce: true
