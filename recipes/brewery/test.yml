# A brewery's cellar bot; model-written and model-labelled. Readings belong to a tank, lab results to a batch.
dialogues:
- turns:
  - user: any trouble with the lager
  - bot: Batch 428 in FV10 smells of sulphur.
  - user: scrub it with co2
    rewrite: scrub FV10 with co2
  - bot: Started for 20 minutes.
  - user: delay packaging by a week
    rewrite: delay packaging of batch 428 by a week
  - bot: Moved to the 23rd.
  - user: let sales know about the price list
- turns:
  - user: is the saison clear yet
  - bot: Batch 445 in BT2 reads 30 EBC.
  - user: give it two more days
    rewrite: give batch 445 two more days
  - bot: Packaging moved to Friday.
  - user: pull the sediment
    rewrite: pull the sediment from BT2
  - bot: Job added.
  - user: yes please
- turns:
  - user: whats in FV3
  - bot: Batch 412, Harbour Pale, day 6.
  - user: gravity?
    rewrite: gravity of FV3?
  - bot: 1.018.
  - user: when does it get packaged
    rewrite: when does batch 412 get packaged
  - bot: Planned for the 19th.
  - user: how much citra is in the cold store
- turns:
  - user: what's stuck
  - bot: Batch 433 in FV13 has not moved for two days.
  - user: warm it up a bit
    rewrite: warm FV13 up a bit
  - bot: To what temperature?
  - user: '22'
  - bot: Set.
  - user: forced ferment result?
    rewrite: forced ferment result for batch 433?
- turns:
  - user: Is anything in FV1?
  - bot: Yes, batch 483 went in an hour ago.
  - user: Was it oxygenated?
    rewrite: Was batch 483 oxygenated?
  - bot: Yes, to 10 ppm.
  - user: Fit a blow-off to it.
    rewrite: Fit a blow-off to FV1.
  - bot: Job added.
  - user: Thanks a lot.
- turns:
  - user: todays cellar jobs
  - bot: Dry hop FV11, dump yeast from FV3 and CIP BT2.
  - user: give the second one to Sam
    rewrite: give dump yeast from FV3 to Sam
  - bot: Assigned.
  - user: and the CIP to Marek
    rewrite: give CIP BT2 to Marek
  - bot: Assigned.
  - user: brilliant
- turns:
  - user: hows the bitter coming along
  - bot: Batch 457 in FV1 is nearly done.
  - user: can we rack it thursday
    rewrite: can we rack batch 457 thursday
  - bot: Yes.
  - user: skim it tomorrow morning
    rewrite: skim FV1 tomorrow morning
  - bot: Job added.
  - user: count the shives and keystones
- turns:
  - user: which batch is the festival beer
  - bot: Batch 435, in FV13.
  - user: will it be ready by the 20th
    rewrite: will batch 435 be ready by the 20th
  - bot: Yes.
  - user: lock the tank so nobody moves it
    rewrite: lock FV13 so nobody moves it
  - bot: Locked.
  - user: how many staff passes do we get for the festival
- turns:
  - user: show the cleaning log for the mash tun
  - bot: Last cleaned on Friday by Omar.
  - user: and the kettle
    rewrite: show the cleaning log for the kettle
  - bot: Saturday, by Lena.
  - user: descale it next week
    rewrite: descale the kettle next week
  - bot: Added.
  - user: bye
- turns:
  - user: is the pale on hops
  - bot: Yes, batch 501 in FV7, since Sunday.
  - user: contact time?
    rewrite: contact time of batch 501?
  - bot: Three days.
  - user: burp it
    rewrite: burp FV7
  - bot: Done.
  - user: I cut my hand, where is the first aid box
- turns:
  - user: compare FV4 and FV5
  - bot: FV4 is at 1.016 and FV5 at 1.028.
  - user: whats in the slower one
    rewrite: whats in FV5
  - bot: Batch 479.
  - user: nutrient added?
    rewrite: nutrient added to batch 479?
  - bot: Yes, at knockout.
  - user: fair enough
- turns:
  - user: which batches are on hold
  - bot: Batch 388 for high oxygen and batch 395 for haze.
  - user: who put the second one on hold
    rewrite: who put batch 395 on hold
  - bot: Priya, on Tuesday.
  - user: release it
    rewrite: release batch 395
  - bot: Released.
  - user: is the lab open on saturday
- turns:
  - user: where is batch 377
  - bot: In BT2 since Monday.
  - user: temp
    rewrite: temp of BT2
  - bot: 1.5 C.
  - user: has it passed micro
    rewrite: has batch 377 passed micro
  - bot: Yes, plates were clear.
  - user: great thanks
- turns:
  - user: which tank has the most beer
  - bot: FV14, with 38 hl of batch 481.
  - user: capacity?
    rewrite: capacity of FV14?
  - bot: 45 hl.
  - user: split it between keg and can
    rewrite: split batch 481 between keg and can
  - bot: In what ratio?
  - user: half and half
- turns:
  - user: list the hop contracts
  - bot: Yakima Direct and Vltava Hops.
  - user: when does the czech one end
    rewrite: when does Vltava Hops end
  - bot: In 2028.
  - user: how much is left on it
    rewrite: how much is left on Vltava Hops
  - bot: 140 kg.
  - user: ok cheers
- turns:
  - user: what did we brew on monday
  - bot: Batch 431, Lowland Lager, now in FV8.
  - user: OG?
    rewrite: OG of batch 431?
  - bot: 1.046.
  - user: and the pressure
    rewrite: and the pressure of FV8
  - bot: 0.8 bar.
  - user: open a maintenance ticket for the keg washer
- turns:
  - user: we need a slot for a kolsch
  - bot: Tuesday or Friday are open.
  - user: the earlier one
    rewrite: Tuesday
  - bot: Booked as batch 480, going into FV4.
  - user: is that big enough
    rewrite: is FV4 big enough
  - bot: It takes 30 hl.
  - user: email me the brew sheet
    rewrite: email me the brew sheet for batch 480
- turns:
  - user: what's FV3 set to
  - bot: 19 C, for batch 499.
  - user: make it 18
    rewrite: make FV3 18
  - bot: Done.
  - user: brewer's notes?
    rewrite: brewer's notes for batch 499?
  - bot: Slow runoff, otherwise normal.
  - user: fine
- turns:
  - user: how many 30 litre kegs are empty
  - bot: '85.'
  - user: and 50 litre?
    rewrite: how many 50 litre kegs are empty?
  - bot: '40.'
  - user: wash those first
    rewrite: wash the 50 litre kegs first
  - bot: Noted.
  - user: is it true that we close on monday
- turns:
  - user: pull up FV9
  - bot: Day 3 of batch 478, Cloudbank Wheat.
  - user: graph please
    rewrite: graph of FV9 please
  - bot: Sent to your screen.
  - user: pitch rate?
    rewrite: pitch rate of batch 478?
  - bot: 0.7 million per ml per degree Plato.
  - user: how do i calibrate the ph meter
- turns:
  - user: move batch 413 to a bright tank
  - bot: BT2 and BT6 are free.
  - user: the bigger one please
    rewrite: BT6 please
  - bot: Sorry, they are both 30 hl. I have booked BT6.
  - user: prechill it
    rewrite: prechill BT6
  - bot: Jacket is on.
  - user: lovely
- turns:
  - user: how's brink 4
  - bot: It holds lager yeast from FV12, harvested on Sunday.
  - user: cell count
    rewrite: cell count of brink 4
  - bot: 1.1 billion per ml.
  - user: pitch it into batch 487
    rewrite: pitch brink 4 into batch 487
  - bot: Planned.
  - user: how long does it take to propagate a fresh culture
- turns:
  - user: how is FV12 doing
  - bot: Batch 426 is slow, 1.030 on day 8.
  - user: rouse it
    rewrite: rouse FV12
  - bot: Rousing with CO2.
  - user: what yeast did it get
    rewrite: what yeast did batch 426 get
  - bot: US-05, lot Y-118.
  - user: quarantine that lot
    rewrite: quarantine lot Y-118
- turns:
  - user: wheres the hazy
  - bot: Batch 466, Sea Fret, is in FV3.
  - user: second dry hop?
    rewrite: second dry hop of batch 466?
  - bot: Tomorrow.
  - user: recirc it for an hour after
    rewrite: recirc FV3 for an hour after
  - bot: Added to the job.
  - user: nice one
- turns:
  - user: I think the probe in FV3 is off
  - bot: It reads 25 C, while batch 477 should be at 19.
  - user: when was it calibrated
    rewrite: when was the probe in FV3 calibrated
  - bot: In January.
  - user: switch the tank to manual
    rewrite: switch FV3 to manual
  - bot: Manual mode is on.
  - user: I lost my gate fob, can you block it
- turns:
  - user: did BT1 get emptied
  - bot: No, 3 hl of batch 369 remain.
  - user: keg the rest
    rewrite: keg the rest of batch 369
  - bot: Six kegs planned.
  - user: then clean it
    rewrite: then clean BT1
  - bot: CIP queued.
  - user: awesome
- turns:
  - user: set FV1 to 12 degrees
  - bot: Done. That is batch 473.
  - user: FV9 too
    rewrite: set FV9 to 12 degrees
  - bot: Done.
  - user: who changed it last
    rewrite: who changed FV9 last
  - bot: Sam, yesterday.
  - user: start the whirlpool timer
- turns:
  - user: can the porter be packaged early
  - bot: Batch 432 is still in FV12 at 8 C.
  - user: get it colder
    rewrite: get FV12 colder
  - bot: Setpoint 0 C.
  - user: earliest date then?
    rewrite: earliest date for batch 432 then?
  - bot: Wednesday.
  - user: that works
- turns:
  - user: BT3 update
  - bot: Filling with batch 437, 60% full.
  - user: eta?
    rewrite: eta for BT3?
  - bot: 25 minutes.
  - user: get the lab to check it after
    rewrite: get the lab to check batch 437 after
  - bot: Requested.
  - user: ok
- turns:
  - user: is 430 still fermenting
  - bot: Batch 430 finished yesterday in FV5.
  - user: soft crash to 14
    rewrite: soft crash FV5 to 14
  - bot: Set.
  - user: apparent attenuation
    rewrite: apparent attenuation of batch 430
  - bot: 79%.
  - user: all good thanks
- turns:
  - user: check batch 443
  - bot: Lowland Lager in FV11, VDK passed.
  - user: so crash it
    rewrite: so crash FV11
  - bot: Crashing.
  - user: lagering time?
    rewrite: lagering time of batch 443?
  - bot: Three weeks.
  - user: how much electricity did the chiller use
- turns:
  - user: what are we canning friday
  - bot: Batch 425 from BT4.
  - user: how many cases
    rewrite: how many cases of batch 425
  - bot: '310.'
  - user: DO?
    rewrite: DO of BT4?
  - bot: 45 ppb.
  - user: are the can ends in stock
- turns:
  - user: schedule a transfer from FV2
  - bot: To which tank?
  - user: BT4
  - bot: Booked for 10:00. It is batch 438.
  - user: has that been fined
    rewrite: has batch 438 been fined
  - bot: Not yet.
  - user: add finings to it
    rewrite: add finings to batch 438
- turns:
  - user: list open maintenance jobs
  - bot: Job 71 is the mill belt, job 74 the wort pump seal.
  - user: close the pump one
    rewrite: close job 74
  - bot: Closed.
  - user: who has the other
    rewrite: who has job 71
  - bot: Marek.
  - user: is it going to rain during the delivery
- turns:
  - user: mash temp for Foghorn Porter
  - bot: 67 C.
  - user: and for Quayside Pils
    rewrite: mash temp for Quayside Pils
  - bot: 64 C.
  - user: boil time?
    rewrite: boil time for Quayside Pils?
  - bot: 90 minutes.
  - user: is there any gypsum left
- turns:
  - user: whats FV13 got
  - bot: Batch 467, Sour Cherry Gose.
  - user: acidity
    rewrite: acidity of FV13
  - bot: pH 3.4.
  - user: allergens?
    rewrite: allergens of batch 467?
  - bot: Barley and wheat.
  - user: does the new guy have forklift training
- turns:
  - user: order caustic
  - bot: How much?
  - user: 200 litres
  - bot: Order 5512 placed with Chemco.
  - user: cancel that actually
    rewrite: cancel order 5512 actually
  - bot: Cancelled.
  - user: how much caustic did we use last month
- turns:
  - user: which fermenter has the IPA
  - bot: FV11, batch 458.
  - user: harvest yeast this afternoon
    rewrite: harvest yeast from FV11 this afternoon
  - bot: Into which brink?
  - user: brink 3
  - bot: Scheduled.
  - user: who brewed it
    rewrite: who brewed batch 458
- turns:
  - user: status FV1
  - bot: Batch 493, Red Buoy Amber, 18 C.
  - user: ditto FV8
    rewrite: status FV8
  - bot: Batch 494, Sea Fret, 20 C.
  - user: hop schedule
    rewrite: hop schedule of batch 494
  - bot: Days 2 and 5.
  - user: set a high temp alarm at 22
    rewrite: set a high temp alarm on FV8 at 22
- turns:
  - user: is BT6 carbonated
  - bot: Batch 394 is at 2.1 volumes.
  - user: whats the spec
    rewrite: whats the spec for batch 394
  - bot: 2.45.
  - user: keep carbing
    rewrite: keep carbing BT6
  - bot: Will do.
  - user: did the label delivery arrive
- turns:
  - user: look up lot H-7730
  - bot: Saaz, 20 kg, from Vltava Hops.
  - user: alpha?
    rewrite: alpha of lot H-7730?
  - bot: 3.4%.
  - user: which batches used it
    rewrite: which batches used lot H-7730
  - bot: 415 and 431.
  - user: thank you
- turns:
  - user: why did BT1 warm up
  - bot: Its glycol valve closed at 02:00. Batch 417 reached 7 C.
  - user: is it cooling now
    rewrite: is BT1 cooling now
  - bot: Yes.
  - user: is the beer damaged
    rewrite: is batch 417 damaged
  - bot: Unlikely.
  - user: phew
- turns:
  - user: why is BT4 locked
  - bot: Batch 374 is on QA hold.
  - user: why
    rewrite: why is batch 374 on QA hold
  - bot: A wild yeast hit.
  - user: retest it
    rewrite: retest batch 374
  - bot: Retest booked.
  - user: swab the tank as well
    rewrite: swab BT4 as well
- turns:
  - user: what's on hold in the cellar
  - bot: Only batch 391, in FV8.
  - user: for how long
    rewrite: for how long is batch 391 on hold
  - bot: Until Monday.
  - user: pressure ok?
    rewrite: pressure of FV8 ok?
  - bot: Yes, 0.9 bar.
  - user: i need new safety boots
- turns:
  - user: anything due for excise
  - bot: Batch 379, in BT5.
  - user: declared abv
    rewrite: declared abv of batch 379
  - bot: 4.5%.
  - user: dip the tank for me
    rewrite: dip BT5 for me
  - bot: 19.6 hl.
  - user: great
- turns:
  - user: check on the gose
  - bot: Batch 464 is in FV7, waiting for fruit.
  - user: add the cherries today
    rewrite: add the cherries to FV7 today
  - bot: Job created.
  - user: does it need a new label
    rewrite: does batch 464 need a new label
  - bot: Yes, for the sulphites.
  - user: who does our label artwork
- turns:
  - user: need a sample of the barleywine
  - bot: Batch 336 is in FV13.
  - user: is the sample valve fixed
    rewrite: is the sample valve fixed on FV13
  - bot: Yes.
  - user: strength?
    rewrite: strength of batch 336?
  - bot: 10.2%.
  - user: wow ok
- turns:
  - user: look at FV4
  - bot: Batch 469, Sea Fret, 1.015.
  - user: yesterday?
    rewrite: yesterday's gravity of FV4?
  - bot: 1.019.
  - user: predicted finish?
    rewrite: predicted finish of batch 469?
  - bot: Saturday.
  - user: who is on call this weekend
- turns:
  - user: how old is the yeast in brink 1
  - bot: Twelve days.
  - user: bin it
    rewrite: bin the yeast in brink 1
  - bot: Discarded.
  - user: and brink 6?
    rewrite: how old is the yeast in brink 6?
  - bot: Two days.
  - user: order fresh kveik
- turns:
  - user: give me a reading on FV2
  - bot: 18.9 C and 1.024. Batch 471.
  - user: FV3?
    rewrite: give me a reading on FV3?
  - bot: 12.1 C and 1.040. Batch 474.
  - user: brew date?
    rewrite: brew date of batch 474?
  - bot: The 9th.
  - user: cool
- turns:
  - user: log a gravity for FV4
  - bot: What is the reading?
  - user: '1.011'
  - bot: Logged against batch 420.
  - user: is it ready for a diacetyl test
    rewrite: is batch 420 ready for a diacetyl test
  - bot: Yes, it has been stable for two days.
  - user: book one
    rewrite: book a diacetyl test for batch 420
- turns:
  - user: is there a yeast pitch for tomorrow
  - bot: Yes, from FV9, under batch 448.
  - user: is that beer clean
    rewrite: is batch 448 clean
  - bot: Micro was clear.
  - user: crop it at 6am
    rewrite: crop FV9 at 6am
  - bot: Scheduled.
  - user: put me down for overtime on saturday
- turns:
  - user: where is 462
  - bot: Batch 462 is in FV6.
  - user: temp and gravity
    rewrite: temp and gravity of FV6
  - bot: 20 C, 1.013.
  - user: who is it for
    rewrite: who is batch 462 for
  - bot: The export order to Norway.
  - user: when does the container ship
