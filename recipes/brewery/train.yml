# A brewery's cellar bot; model-written and model-labelled. Readings belong to a tank, lab results to a batch.
dialogues:
- turns:
  - user: can i have todays packaging plan
  - bot: Kegging batch 360 at 8, canning batch 362 at 13:00.
  - user: move the canning to 14:00
    rewrite: move canning batch 362 to 14:00
  - bot: Moved.
  - user: which tank is it in
    rewrite: which tank is batch 362 in
  - bot: BT1.
  - user: pressure?
    rewrite: pressure of BT1?
- turns:
  - user: log 1.009 on FV12
  - bot: Logged for batch 451.
  - user: sorry i meant FV2
    rewrite: sorry log 1.009 on FV2
  - bot: Corrected. That is batch 453.
  - user: final abv?
    rewrite: final abv of batch 453?
  - bot: 4.8%.
  - user: yep thats right
- turns:
  - user: what needs harvesting
  - bot: FV10, under batch 495.
  - user: how much slurry
    rewrite: how much slurry in FV10
  - bot: Around 90 litres.
  - user: strain?
    rewrite: strain of batch 495?
  - bot: London Ale.
  - user: sterilise brink 2
- turns:
  - user: show batch 403
  - bot: Tidewater IPA, in FV5, dry hopped twice.
  - user: hop creep?
    rewrite: hop creep in batch 403?
  - bot: None so far.
  - user: turn the jacket off
    rewrite: turn the jacket off on FV5
  - bot: Off.
  - user: ta
- turns:
  - user: is FV6 sealed
  - bot: Yes, batch 454 is at 0.5 bar.
  - user: open it up
    rewrite: open FV6 up
  - bot: Vent is open.
  - user: style?
    rewrite: style of batch 454?
  - bot: Best bitter.
  - user: the hose by the drain is split, can someone replace it
- turns:
  - user: read BT4
  - bot: 1.2 C, 1.0 bar, batch 400.
  - user: now BT1
    rewrite: read BT1
  - bot: 2.0 C, 0.7 bar, batch 404.
  - user: top it up to 1 bar
    rewrite: top BT1 up to 1 bar
  - bot: Done.
  - user: packaging date?
    rewrite: packaging date of batch 404?
- turns:
  - user: whats transferring today
  - bot: Batch 423 from FV6 to BT3.
  - user: is the bright tank purged
    rewrite: is BT3 purged
  - bot: Yes.
  - user: push the transfer to 2pm
    rewrite: push the transfer of batch 423 to 2pm
  - bot: Rescheduled.
  - user: whos driving the dray today
- turns:
  - user: when is the next malt delivery
  - bot: Thursday, from Fenwick Maltings.
  - user: whats on it
    rewrite: whats on the malt delivery
  - bot: 4 t of pale and 500 kg of crystal.
  - user: can they come wednesday instead
    rewrite: can Fenwick Maltings come wednesday instead
  - bot: I have asked them.
  - user: level of silo 2
- turns:
  - user: is there a free bright tank
  - bot: BT6 is free but dirty.
  - user: when was it last cleaned
    rewrite: when was BT6 last cleaned
  - bot: Nine days ago.
  - user: run an acid wash
    rewrite: run an acid wash on BT6
  - bot: Started.
  - user: how much peracetic is in stock
- turns:
  - user: FV10 status
  - bot: Fermenting batch 463, Orchard Saison.
  - user: ph
    rewrite: ph of FV10
  - bot: 4.2.
  - user: let it free rise to 26
    rewrite: let FV10 free rise to 26
  - bot: Setpoint lifted.
  - user: print labels for the batch
    rewrite: print labels for batch 463
- turns:
  - user: Anything unusual in FV10?
  - bot: Batch 475 is fermenting faster than normal.
  - user: Lower it one degree.
    rewrite: Lower FV10 one degree.
  - bot: Now 17 C.
  - user: Was it overpitched?
    rewrite: Was batch 475 overpitched?
  - bot: By about 20%.
  - user: I see.
- turns:
  - user: which beer is in FV6
  - bot: Copper Kettle Bitter, batch 459.
  - user: colour
    rewrite: colour of batch 459
  - bot: 24 EBC.
  - user: cone temp
    rewrite: cone temp of FV6
  - bot: 16 C.
  - user: has the water report come in
- turns:
  - user: what went into BT6 last night
  - bot: Batch 427 from FV5.
  - user: is the old tank empty
    rewrite: is FV5 empty
  - bot: Yes.
  - user: ATP swab it after cleaning
    rewrite: ATP swab FV5 after cleaning
  - bot: Added.
  - user: we are out of nitrile gloves
- turns:
  - user: whats the oxygen like in the pale
  - bot: Batch 416 in BT6 reads 90 ppb.
  - user: purge it again
    rewrite: purge BT6 again
  - bot: Purging.
  - user: don't release it yet
    rewrite: don't release batch 416 yet
  - bot: It stays on hold.
  - user: thx
- turns:
  - user: any fermenters under 10 degrees
  - bot: FV12, with batch 419.
  - user: is that intended
    rewrite: is that intended for FV12
  - bot: Yes, it is lagering.
  - user: taste notes?
    rewrite: taste notes for batch 419?
  - bot: Clean, slight sulphur.
  - user: add Omar to the tasting panel
- turns:
  - user: the IPA tastes grassy, which batch is it
  - bot: Batch 456, still on hops in FV1.
  - user: dump the hops
    rewrite: dump the hops from FV1
  - bot: Logged.
  - user: add a tasting note
    rewrite: add a tasting note to batch 456
  - bot: What should it say?
  - user: grassy and a bit harsh, recheck it on friday
- turns:
  - user: is FV5 ready to crash
  - bot: Batch 434 has not had a VDK test.
  - user: request one
    rewrite: request a VDK test for batch 434
  - bot: Requested.
  - user: hold the tank at 20 until then
    rewrite: hold FV5 at 20 until then
  - bot: Holding.
  - user: sounds good
- turns:
  - user: Where did batch 405 go?
  - bot: It was moved from FV3 to BT6 this morning.
  - user: Losses?
    rewrite: Losses on batch 405?
  - bot: 1.4 hl.
  - user: Has the fermenter been rinsed?
    rewrite: Has FV3 been rinsed?
  - bot: Yes.
  - user: Sanitise it please.
    rewrite: Sanitise FV3 please.
- turns:
  - user: bring up batch 387
  - bot: Old Anchor Barleywine, in BT1.
  - user: age?
    rewrite: age of batch 387?
  - bot: Five months.
  - user: seals checked?
    rewrite: seals checked on BT1?
  - bot: Last week.
  - user: how many oak barrels do we own
- turns:
  - user: What's in BT4 now?
  - bot: Batch 422, Copper Kettle Bitter.
  - user: Who signed it off?
    rewrite: Who signed batch 422 off?
  - bot: Lena.
  - user: Connect it to the keg line.
    rewrite: Connect BT4 to the keg line.
  - bot: Job added.
  - user: Does the keg line need a new filter?
- turns:
  - user: stock of maris otter
  - bot: 1.2 tonnes.
  - user: and munich?
    rewrite: stock of munich?
  - bot: 150 kg.
  - user: reorder it
    rewrite: reorder munich
  - bot: How many bags?
  - user: twenty
- turns:
  - user: what failed QA this week
  - bot: Batch 385, for low carbonation. It is back in BT2.
  - user: recarb it
    rewrite: recarb BT2
  - bot: Started.
  - user: who tested it
    rewrite: who tested batch 385
  - bot: Priya.
  - user: understood
- turns:
  - user: Which tank is beeping?
  - bot: BT5, low level. It has the last of batch 363.
  - user: Silence it.
    rewrite: Silence BT5.
  - bot: Silenced.
  - user: Close out the batch.
    rewrite: Close out batch 363.
  - bot: Closed, with a yield of 91%.
  - user: What was the average yield last quarter?
- turns:
  - user: book the pilot kit
  - bot: For which day?
  - user: next tuesday
  - bot: Booked.
  - user: is it clean
    rewrite: is the pilot kit clean
  - bot: Yes.
  - user: how much rye malt is there
- turns:
  - user: any alarms overnight
  - bot: 'One: FV5 ran 2 degrees warm at 03:10. It holds batch 402.'
  - user: is it back in range
    rewrite: is FV5 back in range
  - bot: Yes, 19.0 C now.
  - user: put the beer on hold anyway
    rewrite: put batch 402 on hold anyway
  - bot: Reason for the hold?
  - user: it might have thrown some fusels
- turns:
  - user: who supplies our oats
  - bot: Greyfield Mill.
  - user: lead time?
    rewrite: lead time of Greyfield Mill?
  - bot: Five days.
  - user: order 10 bags
    rewrite: order 10 bags of oats
  - bot: Ordered.
  - user: is the pest control visit this week
- turns:
  - user: report a leak
  - bot: Where is it?
  - user: under BT2
  - bot: Ticket 88 opened. BT2 holds batch 397.
  - user: is the level dropping
    rewrite: is the level dropping in BT2
  - bot: Slightly.
  - user: mark it urgent
    rewrite: mark ticket 88 urgent
- turns:
  - user: is the heat exchanger clean
  - bot: It was backflushed this morning.
  - user: is the yeast line clean
  - bot: No, it is due.
  - user: do it now
    rewrite: do the yeast line now
  - bot: Cycle started.
  - user: how long is lunch cover today
- turns:
  - user: Is the centrifuge free?
  - bot: It is running batch 421 into BT1 until noon.
  - user: Flow rate?
    rewrite: Flow rate of the centrifuge?
  - bot: 25 hl an hour.
  - user: Haze?
    rewrite: Haze of BT1?
  - bot: 12 EBC.
  - user: Book the forklift for one o'clock.
- turns:
  - user: which tanks are empty
  - bot: FV1, FV9 and BT4.
  - user: start a CIP on the last one
    rewrite: start a CIP on BT4
  - bot: Caustic cycle started.
  - user: and FV1
    rewrite: start a CIP on FV1
  - bot: Queued behind BT4.
  - user: how long does a caustic cycle take
- turns:
  - user: how did yesterdays brew go
  - bot: Batch 470 hit 1.052 and went into FV9.
  - user: efficiency?
    rewrite: efficiency of batch 470?
  - bot: 87%.
  - user: is it bubbling yet
    rewrite: is FV9 bubbling yet
  - bot: Yes, since 04:00.
  - user: whats the hot liquor tank temperature
- turns:
  - user: tell me about batch 399
  - bot: Red Buoy Amber, conditioning in BT5.
  - user: volume?
    rewrite: volume of BT5?
  - bot: 22 hl.
  - user: best before?
    rewrite: best before of batch 399?
  - bot: 14 November.
  - user: same for batch 401
    rewrite: best before of batch 401
- turns:
  - user: who sampled BT2
  - bot: Lena, at 07:40, for batch 410.
  - user: bitterness
    rewrite: bitterness of batch 410
  - bot: 32 IBU.
  - user: in spec?
    rewrite: in spec for batch 410?
  - bot: Yes.
  - user: unlock the tank
    rewrite: unlock BT2
- turns:
  - user: did the lab finish batch 384
  - bot: Yes. It is still in FV7.
  - user: results?
    rewrite: results for batch 384?
  - bot: ABV 5.2%, micro clear.
  - user: ok chill it to zero
    rewrite: ok chill FV7 to zero
  - bot: Chilling.
  - user: remind me to check the boiler at 3
- turns:
  - user: which bright is next for cleaning
  - bot: BT3, once batch 396 is canned.
  - user: when's that canned
    rewrite: when's batch 396 canned
  - bot: Tomorrow at 8.
  - user: use acid on it this time
    rewrite: use acid on BT3 this time
  - bot: Noted.
  - user: thanks mate
- turns:
  - user: did we hit gravity today
  - bot: Batch 496 came in 2 points low. It is in FV6.
  - user: why
    rewrite: why did batch 496 come in low
  - bot: A coarse crush.
  - user: volume?
    rewrite: volume of FV6?
  - bot: 21 hl.
  - user: tighten the mill gap to 1.1 mm
- turns:
  - user: who is brewing today
  - bot: Omar, on batch 482.
  - user: which tank is it going to
    rewrite: which tank is batch 482 going to
  - bot: FV13.
  - user: is it sanitised
    rewrite: is FV13 sanitised
  - bot: Yes, at 06:30.
  - user: tell him the mill is fixed
    rewrite: tell Omar the mill is fixed
- turns:
  - user: when do we brew Old Anchor again
  - bot: On the 27th, as batch 490.
  - user: double it
    rewrite: double batch 490
  - bot: Now 40 hl, so it needs FV14.
  - user: is that free by then
    rewrite: is FV14 free by then
  - bot: Yes.
  - user: good stuff
- turns:
  - user: show me silo 1
  - bot: 6.2 t of pale malt, lot P-5040.
  - user: moisture
    rewrite: moisture of lot P-5040
  - bot: 4.1%.
  - user: when will it run out
    rewrite: when will silo 1 run out
  - bot: In nine days.
  - user: alright
- turns:
  - user: Is FV11 OK?
  - bot: Batch 498 is foaming over.
  - user: Hose it down.
    rewrite: Hose FV11 down.
  - bot: Job added.
  - user: How much of the beer did we lose?
    rewrite: How much of batch 498 did we lose?
  - bot: About 40 litres.
  - user: Is it worth buying a bigger blow-off bucket?
- turns:
  - user: where's the kolsch
  - bot: FV4, batch 497.
  - user: clarity?
    rewrite: clarity of FV4?
  - bot: Still hazy.
  - user: centrifuge it next week
    rewrite: centrifuge batch 497 next week
  - bot: Booked for Tuesday.
  - user: when is the centrifuge serviced
- turns:
  - user: what hops are low
  - bot: Cascade and centennial.
  - user: order 20 kg of both
    rewrite: order 20 kg of cascade and centennial
  - bot: Ordered from Yakima Direct.
  - user: when will they deliver
    rewrite: when will Yakima Direct deliver
  - bot: Monday.
  - user: its freezing in here, turn the office heating up
- turns:
  - user: where's the wheat beer
  - bot: Batch 409 of Cloudbank Wheat is in FV1.
  - user: setpoint?
    rewrite: setpoint of FV1?
  - bot: 20 C.
  - user: ibu?
    rewrite: ibu of batch 409?
  - bot: '14.'
  - user: thanks
- turns:
  - user: the mill is jammed
  - bot: Ticket 93 opened.
  - user: who's got it
    rewrite: who's got ticket 93
  - bot: Marek.
  - user: will that hold up batch 488
    rewrite: will the mill hold up batch 488
  - bot: By about an hour.
  - user: start heating the strike water
- turns:
  - user: is the stout nitro
  - bot: Yes, batch 408 in BT5 is.
  - user: nitrogen level
    rewrite: nitrogen level of BT5
  - bot: 35 ppm.
  - user: how many cans will it make
    rewrite: how many cans will batch 408 make
  - bot: About 4,000.
  - user: right
- turns:
  - user: Do we have Foghorn Porter in tank?
  - bot: Yes, batch 381 in BT6.
  - user: Can it go into cask?
    rewrite: Can batch 381 go into cask?
  - bot: Yes.
  - user: How cold is it?
    rewrite: How cold is BT6?
  - bot: 3 C.
  - user: How many firkins are clean?
- turns:
  - user: any tanks over pressure
  - bot: FV8 is at 1.6 bar with batch 436.
  - user: vent it to 1.0
    rewrite: vent FV8 to 1.0
  - bot: Venting.
  - user: when was the PRV tested
    rewrite: when was the PRV tested on FV8
  - bot: In June.
  - user: where is the spare spunding valve
- turns:
  - user: find the pilsner
  - bot: Batch 418, Quayside Pils, is lagering in FV12.
  - user: since when
    rewrite: since when is batch 418 lagering
  - bot: The 2nd.
  - user: turbidity
    rewrite: turbidity of FV12
  - bot: 3 EBC.
  - user: thats fine
- turns:
  - user: what's finishing this week
  - bot: Batch 440 in FV3 and batch 442 in FV7.
  - user: gravity of the first
    rewrite: gravity of FV3
  - bot: 1.012.
  - user: and the other
    rewrite: gravity of FV7
  - bot: 1.015.
  - user: ok thanks
- turns:
  - user: BT5 contents
  - bot: Batch 407, Quayside Pils.
  - user: is it gluten free
    rewrite: is batch 407 gluten free
  - bot: No.
  - user: last CIP?
    rewrite: last CIP of BT5?
  - bot: The 4th.
  - user: list our gluten free beers
- turns:
  - user: how many kegs of Foghorn Porter do we have
  - bot: 34 fifty-litre kegs.
  - user: what about Harbour Pale
    rewrite: how many kegs of Harbour Pale do we have
  - bot: '12.'
  - user: allocate 6 to the taproom
    rewrite: allocate 6 kegs of Harbour Pale to the taproom
  - bot: Allocated.
  - user: cheers thats all
- turns:
  - user: got a complaint about gushing cans
  - bot: Which batch code is on the can?
  - user: '348'
  - bot: Batch 348 is Orchard Saison, canned in May.
  - user: how much of it is left
    rewrite: how much of batch 348 is left
  - bot: 22 cases.
  - user: block them
    rewrite: block the 22 cases of batch 348
- turns:
  - user: what did the panel say about Red Buoy
  - bot: Batch 386 scored 7 of 9, slightly sweet. It is in BT1.
  - user: FG?
    rewrite: FG of batch 386?
  - bot: 1.014.
  - user: co2?
    rewrite: co2 of BT1?
  - bot: 2.4 volumes.
  - user: schedule a tasting panel for thursday
- turns:
  - user: morning, anything urgent
  - bot: The glycol valve on FV10 is stuck. Batch 461 is inside.
  - user: how warm is it
    rewrite: how warm is FV10
  - bot: 23 C.
  - user: flag the beer for sensory
    rewrite: flag batch 461 for sensory
  - bot: Flagged.
  - user: call the refrigeration engineer
- turns:
  - user: do we have any mosaic left
  - bot: 12 kg, lot M-2291.
  - user: when does that expire
    rewrite: when does lot M-2291 expire
  - bot: March next year.
  - user: reserve 5 kg for friday
    rewrite: reserve 5 kg of mosaic for friday
  - bot: Reserved.
  - user: whats brewing tomorrow
- turns:
  - user: status of the Copper Kettle Bitter
  - bot: Batch 455 is in FV2, at terminal gravity.
  - user: abv?
    rewrite: abv of batch 455?
  - bot: 4.1%.
  - user: drop the yeast
    rewrite: drop the yeast from FV2
  - bot: Yeast dump logged.
  - user: is it ok to run the mill before 7
- turns:
  - user: what's in the brights
  - bot: BT1 has batch 411 and BT3 has batch 414.
  - user: abv of the latter
    rewrite: abv of batch 414
  - bot: 5.6%.
  - user: temp?
    rewrite: temp of BT3?
  - bot: 0.8 C.
  - user: when is the next fire drill
- turns:
  - user: what yeast do we have ready
  - bot: Brink 2 has Kolsch yeast and brink 5 has London Ale.
  - user: viability of the london?
    rewrite: viability of brink 5?
  - bot: 94%.
  - user: what generation is it
    rewrite: what generation is brink 5
  - bot: Sixth.
  - user: the glycol chiller is rattling, can you report it
- turns:
  - user: FV11?
  - bot: Batch 468, Lowland Lager, 10 C.
  - user: start the d rest
    rewrite: start the d rest on FV11
  - bot: Ramping to 15 C.
  - user: ready date?
    rewrite: ready date of batch 468?
  - bot: The 30th.
  - user: never mind
- turns:
  - user: what's kegging today
  - bot: Batch 371 out of BT5.
  - user: how many kegs
    rewrite: how many kegs of batch 371
  - bot: '40.'
  - user: make it 44 kegs
    rewrite: make batch 371 44 kegs
  - bot: Updated.
  - user: are there enough clean kegs in the yard
- turns:
  - user: is FV7 free
  - bot: No, it holds batch 390 of Night Shift Stout.
  - user: crash it tonight
    rewrite: crash FV7 tonight
  - bot: Cold crash set for 20:00. Target temperature?
  - user: 2 degrees
  - bot: Saved.
  - user: who is on the late shift
- turns:
  - user: what's the keg washer fault
  - bot: Error 14, low steam pressure.
  - user: reset it
    rewrite: reset the keg washer
  - bot: Reset.
  - user: has this happened before
    rewrite: has error 14 happened before
  - bot: Twice this month.
  - user: boiler pressure
- turns:
  - user: batch 449 location
  - bot: FV11.
  - user: attenuation so far
    rewrite: attenuation of batch 449 so far
  - bot: 68%.
  - user: cap it at 1 bar
    rewrite: cap FV11 at 1 bar
  - bot: Spunding set.
  - user: is it possible to export the fermentation charts
- turns:
  - user: open the recipe for Tidewater IPA
  - bot: Version 12 is open.
  - user: swap the citra for strata
    rewrite: swap the citra for strata in Tidewater IPA
  - bot: Saved as version 13.
  - user: price of that hop?
    rewrite: price of strata?
  - bot: 31 pounds a kilo.
  - user: show the effluent readings
- turns:
  - user: what's in BT2
  - bot: Batch 415 of Lowland Lager.
  - user: dissolved oxygen
    rewrite: dissolved oxygen of BT2
  - bot: 38 ppb.
  - user: and BT3?
    rewrite: dissolved oxygen of BT3?
  - bot: 61 ppb.
  - user: what is our limit for dissolved oxygen
- turns:
  - user: what is batch 484
  - bot: Quayside Pils, brewed yesterday into FV7.
  - user: knockout temp
    rewrite: knockout temp of batch 484
  - bot: 11 C.
  - user: glycol flowing?
    rewrite: glycol flowing to FV7?
  - bot: Yes.
  - user: log a near miss on the brewhouse stairs
- turns:
  - user: FV14 check
  - bot: Batch 472, Night Shift Stout, 19 C.
  - user: krausen?
    rewrite: krausen of FV14?
  - bot: Falling.
  - user: does it have lactose
    rewrite: does batch 472 have lactose
  - bot: Yes.
  - user: which of our beers are vegan
- turns:
  - user: show me the wheat
  - bot: Cloudbank Wheat, batch 424, is in BT3.
  - user: fill level
    rewrite: fill level of BT3
  - bot: 70%.
  - user: micro?
    rewrite: micro of batch 424?
  - bot: Pending.
  - user: what's the wifi password for the lab
- turns:
  - user: how full is FV14
  - bot: 28 hl of batch 476.
  - user: headspace?
    rewrite: headspace of FV14?
  - bot: 15%.
  - user: add antifoam
    rewrite: add antifoam to FV14
  - bot: Logged.
  - user: cost per litre
    rewrite: cost per litre of batch 476
- turns:
  - user: find me the amber
  - bot: Red Buoy Amber is batch 446, FV9.
  - user: days in tank
    rewrite: days in tank for batch 446
  - bot: Eleven.
  - user: bleed the cone
    rewrite: bleed the cone of FV9
  - bot: Logged.
  - user: print tomorrows brew sheet
- turns:
  - user: did the spent grain get picked up
  - bot: No, Hillside Farm cancelled.
  - user: why
    rewrite: why did Hillside Farm cancel
  - bot: Their trailer broke.
  - user: ask them about tomorrow
    rewrite: ask Hillside Farm about tomorrow
  - bot: Message sent.
  - user: no worries
- turns:
  - user: is batch 392 cleared for sale
  - bot: No, it is waiting on micro. It sits in BT4.
  - user: when is that due
    rewrite: when is micro for batch 392 due
  - bot: Friday.
  - user: keep it at 1 degree till then
    rewrite: keep BT4 at 1 degree till then
  - bot: Done.
  - user: add a visitor to the site log
- turns:
  - user: which batch went to the Mariners Arms
  - bot: Batch 340 of Harbour Pale.
  - user: any complaints about it
    rewrite: any complaints about batch 340
  - bot: One, flat beer.
  - user: send them a replacement keg
    rewrite: send the Mariners Arms a replacement keg
  - bot: Added to Friday's run.
  - user: what time does the dray leave
- turns:
  - user: BT2 pressure
  - bot: 1.3 bar, with batch 406.
  - user: too high, drop it to 1
    rewrite: too high, drop BT2 to 1
  - bot: Venting.
  - user: label stock?
    rewrite: label stock for batch 406?
  - bot: 5,000 labels.
  - user: that should do
- turns:
  - user: how many pallets of Cloudbank Wheat are in the warehouse
  - bot: Five, all from batch 355.
  - user: shelf life left
    rewrite: shelf life left on batch 355
  - bot: Seven weeks.
  - user: discount it by 10%
    rewrite: discount batch 355 by 10%
  - bot: Done.
  - user: whats our best seller this month
- turns:
  - user: is FV2 crashing
  - bot: Yes, batch 439 is down to 6 C.
  - user: stop it at 3
    rewrite: stop FV2 at 3
  - bot: Setpoint 3 C.
  - user: filter it on monday
    rewrite: filter batch 439 on monday
  - bot: Booked.
  - user: do we have filter sheets
- turns:
  - user: whats due out today
  - bot: Order 6120 for the Ship Inn and order 6124 for Bottle Barn.
  - user: whats on the ship one
    rewrite: whats on order 6120
  - bot: Four kegs of Sea Fret.
  - user: add a cask of bitter
    rewrite: add a cask of bitter to order 6120
  - bot: Added.
  - user: is the van charged
- turns:
  - user: is the canning line running
  - bot: Yes, on batch 351 from BT3.
  - user: how much is left
    rewrite: how much is left in BT3
  - bot: 6 hl.
  - user: any seam failures
    rewrite: any seam failures on the canning line
  - bot: None today.
  - user: order two pallets of 440ml cans
- turns:
  - user: how is the new lager
  - bot: Batch 492 in FV9 has not started.
  - user: repitch it
    rewrite: repitch FV9
  - bot: From which brink?
  - user: '4'
  - bot: Job created.
  - user: wort oxygen?
    rewrite: wort oxygen of batch 492?
- turns:
  - user: trace batch 352
  - bot: Brewed on 3 April, canned on 24 April, sent to 14 customers.
  - user: list them
    rewrite: list the customers of batch 352
  - bot: Sent by email.
  - user: hop lots?
    rewrite: hop lots of batch 352?
  - bot: H-7102 and H-7188.
  - user: start a mock recall drill
- turns:
  - user: I need the numbers for the stout
  - bot: Night Shift Stout is batch 444 in FV2.
  - user: current gravity
    rewrite: current gravity of FV2
  - bot: 1.020.
  - user: target FG?
    rewrite: target FG of batch 444?
  - bot: 1.016.
  - user: perfect
- turns:
  - user: whats dry hopping today
  - bot: Batch 447 in FV6.
  - user: with what
    rewrite: with what is batch 447 dry hopping
  - bot: 8 kg of galaxy.
  - user: purge the tank first
    rewrite: purge FV6 first
  - bot: CO2 purge added to the job.
  - user: ok good
- turns:
  - user: what's the schedule for FV8
  - bot: Batch 465 leaves on Thursday.
  - user: whats going in next
    rewrite: whats going in next to FV8
  - bot: Batch 485, Harbour Pale.
  - user: do we have the malt for that
    rewrite: do we have the malt for batch 485
  - bot: Yes.
  - user: when is the spent grain collected
- turns:
  - user: wheres orchard saison at
  - bot: Batch 450, in FV4, 1.004.
  - user: stable?
    rewrite: stable in FV4?
  - bot: For three days.
  - user: sign it off
    rewrite: sign batch 450 off
  - bot: Signed off.
  - user: drop it to 4C
    rewrite: drop FV4 to 4C
- turns:
  - user: Do we have lactic acid?
  - bot: Yes, 15 litres.
  - user: And calcium chloride?
    rewrite: Do we have calcium chloride?
  - bot: Only 2 kg.
  - user: Put it on the next order.
    rewrite: Put calcium chloride on the next order.
  - bot: Added.
  - user: What is the mash pH target for lagers?
- turns:
  - user: any beer short dated
  - bot: Batch 329 of Quayside Pils expires in three weeks.
  - user: where is it
    rewrite: where is batch 329
  - bot: Warehouse bay 4.
  - user: send it to the taproom
    rewrite: send batch 329 to the taproom
  - bot: Transfer raised.
  - user: taproom opening hours
- turns:
  - user: FV7 details
  - bot: Batch 489 of Foghorn Porter, pitched at noon.
  - user: jacket on?
    rewrite: jacket on for FV7?
  - bot: Yes.
  - user: water profile
    rewrite: water profile of batch 489
  - bot: London.
  - user: ok bye
- turns:
  - user: how much CO2 is in the bulk tank
  - bot: 41%.
  - user: when is it refilled
    rewrite: when is the bulk tank refilled
  - bot: Wednesday.
  - user: what about nitrogen
    rewrite: how much nitrogen is there
  - bot: Three bottles.
  - user: no thats it
- turns:
  - user: anything to dump
  - bot: Batch 346 in BT3 failed micro twice.
  - user: value?
    rewrite: value of batch 346?
  - bot: About 2,900 pounds.
  - user: drain it
    rewrite: drain BT3
  - bot: That needs a manager's approval.
  - user: ask Priya
- turns:
  - user: CIP status
  - bot: FV2 is in its final rinse.
  - user: conductivity?
    rewrite: conductivity of FV2?
  - bot: Back to baseline.
  - user: whats going into it
    rewrite: whats going into FV2
  - bot: Batch 491.
  - user: mash in time?
    rewrite: mash in time of batch 491?
- turns:
  - user: whats the oldest beer in tank
  - bot: Batch 333, Old Anchor Barleywine, in FV14.
  - user: has it been tasted
    rewrite: has batch 333 been tasted
  - bot: Yes, it passed sensory.
  - user: take a sample for me
    rewrite: take a sample from FV14 for me
  - bot: Sample request logged.
  - user: how many casks are out at pubs
- turns:
  - user: hi
  - bot: Morning. What do you need?
  - user: CIP FV5
  - bot: FV5 still holds batch 441.
  - user: oh when does that move
    rewrite: oh when does batch 441 move
  - bot: Tomorrow at 9.
  - user: do the CIP after that
    rewrite: do the CIP on FV5 after that
- turns:
  - user: we spilled some caustic
  - bot: Is anyone hurt?
  - user: 'no'
  - bot: Incident 17 is logged.
  - user: attach a photo to it
    rewrite: attach a photo to incident 17
  - bot: Send it when ready.
  - user: where is the spill kit
- turns:
  - user: tank for batch 398
  - bot: BT6.
  - user: gas?
    rewrite: gas on BT6?
  - bot: Mixed gas, 70% nitrogen.
  - user: customer?
    rewrite: customer for batch 398?
  - bot: The taproom.
  - user: good
- turns:
  - user: show me BT1
  - bot: 18 hl of Tidewater IPA, batch 366.
  - user: carb level
    rewrite: carb level of BT1
  - bot: 2.3 volumes.
  - user: bump it to 2.5
    rewrite: bump BT1 to 2.5
  - bot: Carb stone is on.
  - user: can we keg it tomorrow
    rewrite: can we keg batch 366 tomorrow
- turns:
  - user: fv8
  - bot: FV8 has batch 486, Harbour Pale, day 2.
  - user: alarms?
    rewrite: alarms on FV8?
  - bot: None.
  - user: grain bill?
    rewrite: grain bill of batch 486?
  - bot: 90% pale, 10% wheat.
  - user: turn on the extractor fan
- turns:
  - user: did anyone dry hop FV4
  - bot: No. Batch 429 is due today.
  - user: assign that to Lena
    rewrite: assign the dry hop of FV4 to Lena
  - bot: Assigned.
  - user: how many hops does it need
    rewrite: how many hops does batch 429 need
  - bot: 6 kg of simcoe.
  - user: do we have that much
    rewrite: do we have 6 kg of simcoe
- turns:
  - user: any tank ready for the collab brew
  - bot: FV10 frees up on Wednesday when batch 460 moves.
  - user: reserve it
    rewrite: reserve FV10
  - bot: Reserved.
  - user: where is the beer moving to
    rewrite: where is batch 460 moving to
  - bot: BT5.
  - user: what time do the guests arrive
- turns:
  - user: temp of FV6
  - bot: 17.8 C, holding batch 452.
  - user: raise it by two
    rewrite: raise FV6 by two
  - bot: Setpoint is 19.8 C.
  - user: recipe?
    rewrite: recipe of batch 452?
  - bot: Harbour Pale, version 7.
  - user: got it
- turns:
  - user: check BT3
  - bot: Batch 358, Tidewater IPA, 9 hl.
  - user: top pressure
    rewrite: top pressure of BT3
  - bot: 1.1 bar.
  - user: duty paid?
    rewrite: duty paid on batch 358?
  - bot: Not yet.
  - user: when is the duty return due
