# Our own drawings, each about 20 units across round the origin. `body` is filled and `lines` are stroked on it.
# A fuel gets the icon that lists its name or a word of it, and any other fuel gets one that lists none.
lumps:
  fuels: [coal, lignite, peat, coke, ore]
  body: M-9.5 8.5l-.3-5 3.8-4 4.6 1.6 1.6 4.4-1 3zM.6 8.5l.6-5.2 4-3.4 4.4 3-.2 5.6zM-4.8-2.4l.6-4.4 4.4-2.4 4.2 2.8.6 4.4-4.6 3z
  lines: M-2-5.6l2.2-1.2M-7.4 4l1.6-1.8M3.4 4.2l1.8-1.6
barrel:
  fuels: [oil, diesel, petrol]
  body: M-7.2-9.2h14.4v2h-.9v14.4h.9v2h-14.4v-2h.9v-14.4h-.9z
  lines: M-5-5.4h10M-5 5.6h10M0-3.2q-4.4 6 0 6t0-6
bin:
  fuels: [garbage, trash, waste, refuse]
  body: M-6.6-3.6h13.2l-1.3 13h-10.6zM-8-7.2h5.2v-2.2h5.6v2.2h5.2v2.6h-16z
  lines: M-3.2-1l.4 8M0-1v8M3.2-1l-.4 8
atom:
  fuels: [uranium, nuclear, thorium, plutonium]
  body: M-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0z
  lines: M-7.4 0a7.4 2.8 0 1 0 14.8 0a7.4 2.8 0 1 0-14.8 0M-3.7-6.4a7.4 2.8 60 1 0 7.4 12.8a7.4 2.8 60 1 0-7.4-12.8M3.7-6.4a7.4 2.8-60 1 0-7.4 12.8a7.4 2.8-60 1 0 7.4-12.8M0 0h.01
flame:
  fuels: [gas, methane, biogas, hydrogen]
  body: M.6-10q.4 4.6 4.6 8.4c4.8 4.6 1.6 11.2-5.2 11.2s-9.4-7-4.6-13q.4 2.4 2 3q-.8-6 3.2-9.6z
  lines: M0 1q-5 6 0 6t0-6
tree:
  fuels: [wood, timber, biomass, charcoal]
  body: M0-10l5 6.4h-2l4.4 5h-2.2l3.8 4.8h-7.2v3.4h-3.6v-3.4h-7.2l3.8-4.8h-2.2l4.4-5h-2z
  lines: M0-4v8
drop:
  fuels: [water, ice, steam, hydro]
  body: M0-10q7 8.6 7 12.6a7 7 0 0 1-14 0q0-4 7-12.6z
  lines: M-4 2.6q.2 3.4 3.4 4
crate:
  body: M0-9.6l8.4 4.8v9.6l-8.4 4.8-8.4-4.8v-9.6z
  lines: M-6.4-3.6l6.4 3.6 6.4-3.6M0 0v7.4
gem:
  body: M-5-7.6h10l4.6 5.6-9.6 11-9.6-11z
  lines: M-7-2h14M-2.8-2l2.8 8 2.8-8
sack:
  body: M-4-9.4h8l-1.8 4q6.6 4.6 6.2 10.6q-.2 4-4 4h-8.8q-3.8 0-4-4q-.4-6 6.2-10.6z
  lines: M-2-4.2h4
ingot:
  body: M-9.8 7l2.2-6h15.2l2.2 6zM-6.4 0l2.2-6h8.4l2.2 6z
  lines: M-5.6 3.4h5M-2.8-3.6h3
