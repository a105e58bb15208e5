/** A pack whose only way on is closed until the badge in the bag is worn. */
export const GATE = `id: gate
start: lane
player: guest
bag: badge
types: { guest: { parameters: { rank } }, badge: {} }
items:
  guest: { type: guest, slots: { chest: badge }, parameters: { rank: chest } }
  badge: { type: badge }
variables: { respect: { min: gear.rank } }
nodes:
  lane: { choice: { text: Walk, to: gate } }
  gate: { choice: { text: Enter, needs: { if: gear.rank, else: Members only }, to: inside } }
  inside: { title: Inside, end: won }
`;
