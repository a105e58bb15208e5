# The six stops. Each is a fork, a field, a crate and a shop, and then the road to the next.
nodes:
  depot:
    terrain: summer
    icon: tent
    scene: [sapper, tent, campfire, storekeeper, crate]
    title: { en: Camp at the depot, ru: Лагерь у автопарка }
    text:
      en: Bus route 6 was mined forty years ago, and people are still waiting at the stops. Someone has complained. The storekeeper can spare you one kit, in pieces.
      ru: Шестой автобусный маршрут заминировали сорок лет назад, а люди на остановках всё ждут. Поступила жалоба. Кладовщик готов выдать один комплект, в разобранном виде.
    choice:
      - text: { en: The listener’s kit, ru: Комплект слухача }
        note:
          en: A detector, for when logic runs out.
          ru: Миноискатель на случай, когда логика кончится.
        give: [clicker, bedspring, cell]
        to: summer
      - text: { en: The optimist’s kit, ru: Комплект оптимиста }
        note:
          en: Armour. A sapper errs only once, but you may err twice.
          ru: Броня. Сапёр ошибается один раз, а вам можно два.
        give: [quilt, pan]
        to: summer
      - text: { en: The surveyor’s kit, ru: Комплект землемера }
        note:
          en: Optics that take the guessing out of a wild field.
          ru: Оптика, с которой на диком поле не придётся гадать.
        give: [theodolite, bottle, shovel]
        to: summer

  summer:
    icon: sign
    scene: [cottage, sapper, signpost, shelter, granny]
    title: { en: Stop 1. Dachas, ru: Остановка 1. Дачи }
    text:
      en: Both fields are deep in weeds, and logic alone may not get you through. A scan settles a guess, armour forgives one, and optics leave none.
      ru: Оба поля заросли бурьяном, и одной логики может не хватить. Скан ответит за вас, броня простит ошибку, а с оптикой гадать не придётся.
    choice:
      - text: { en: The meadow, ru: Луг }
        note: { en: Overgrown. Pays 25., ru: Заросшее поле. Платят 25. }
        icon: tree
        needs: &dressed
          if: gear.scans * gear.area + gear.armour + gear.survey > 0
          else: { en: Put your kit together in Gear, ru: Соберите комплект в «Снаряжении» }
        set: { fee: 25, weeds: 1 }
        to: meadow
      - text: { en: The allotments, ru: Огороды }
        note: { en: Wild. Pays 50., ru: Дикое поле. Платят 50. }
        icon: dice
        needs: *dressed
        set: { fee: 50, weeds: 1 }
        to: allotments
  meadow:
    title: { en: The meadow, ru: Луг }
    text:
      en: The cows have walked round the same spots for years. They are not telling which.
      ru: Коровы годами обходят одни и те же места. Какие — не говорят.
    field: { width: 9, height: 9, mines: 10 + 7 * weeds, fair: gear.survey >= weeds }
    won:
      to: crate
      gain:
        &paid {
          coins: fee + 5 * field.found,
          earned: fee + 5 * field.found,
          cleared: 1,
          seconds: field.seconds,
        }
    lost: &lost
      to: hurt
      gain: { lives: -1, coins: 5 * field.found, earned: 5 * field.found, seconds: field.seconds }
  allotments:
    title: { en: The allotments, ru: Огороды }
    text:
      en: Everyone here planted something, and nobody kept notes.
      ru: Здесь каждый что-то сажал, и никто не записывал.
    field: { width: 10, height: 10, mines: 17 + 5 * weeds, fair: gear.survey >= 1 }
    won: { to: crate, gain: *paid }
    lost: *lost

  autumn:
    icon: sign
    scene: [fir, sapper, signpost, shelter, commuter]
    title: { en: Stop 2. Forestry, ru: Остановка 2. Лесничество }
    text:
      en: It is already autumn. The timetable did warn that the stops are far apart.
      ru: Уже осень. Расписание предупреждало, что перегоны длинные.
    choice:
      - text: { en: The cutting, ru: Просека }
        note: { en: Overgrown. Pays 30., ru: Заросшее поле. Платят 30. }
        icon: tree
        set: { fee: 30, weeds: 1 }
        to: cutting
      - text: { en: The mushroom glade, ru: Грибная поляна }
        note: { en: Wild. Pays 65., ru: Дикое поле. Платят 65. }
        icon: dice
        set: { fee: 65, weeds: 1 }
        to: glade
  cutting:
    title: { en: The cutting, ru: Просека }
    text:
      en: The forester has numbered every tree, and while he was at it, the ground.
      ru: Лесник пронумеровал все деревья, а заодно и землю.
    field: { width: 12, height: 12, mines: 23 + 6 * weeds, fair: gear.survey >= weeds }
    won: { to: autumn_crate, gain: *paid }
    lost: *lost
  glade:
    title: { en: The mushroom glade, ru: Грибная поляна }
    text:
      en: The flat olive ones with a button on top are not edible.
      ru: Плоские, оливковые, с кнопкой на шляпке — несъедобные.
    field: { width: 12, height: 12, mines: 28 + 4 * weeds, fair: gear.survey >= 2 }
    won: { to: autumn_crate, gain: *paid }
    lost: *lost

  winter:
    hour: dusk
    icon: sign
    scene: [lamp, sapper, signpost, shelter, granny]
    title: { en: Stop 3. Polar Night, ru: Остановка 3. Полярная ночь }
    text:
      en: A note on the shelter says that the sun has stepped out for fifteen minutes. Both fields are dark, but a charted one needs no guess.
      ru: На павильоне записка «Ушло на 15 минут. Солнце». На обоих полях темно, зато с картой гадать не придётся.
    choice:
      - text: { en: The ski track, ru: Лыжня }
        note: { en: "Charted, dark. Pays 40.", ru: "Поле с картой, темно. Платят 40." }
        icon: map
        set: { fee: 40 }
        to: track
      - text: { en: The frozen lake, ru: Замёрзшее озеро }
        note: { en: "Wild, dark. Pays 80.", ru: "Дикое поле, темно. Платят 80." }
        icon: dice
        set: { fee: 80 }
        to: lake
  track:
    title: { en: The ski track, ru: Лыжня }
    text:
      en: You see only as far as your lamp. A move in the dark moves the light, and never digs.
      ru: Видно только там, куда достаёт фонарь. Ход в темноту переносит свет и ничего не копает.
    field:
      {
        width: 13,
        height: 13,
        mines: 27,
        fair: true,
        sight: gear.light,
        caches: &lit gear.light + gear.caches,
      }
    won: { to: winter_crate, gain: *paid }
    lost: *lost
  lake:
    title: { en: The frozen lake, ru: Замёрзшее озеро }
    text:
      en: The anglers here make their holes very quickly. A move in the dark moves the light, and never digs.
      ru: Лунки у местных рыбаков получаются очень быстро. Ход в темноту переносит свет и ничего не копает.
    field: { width: 14, height: 13, mines: 37, fair: gear.survey >= 3, sight: gear.light, caches: *lit }
    won: { to: winter_crate, gain: *paid }
    lost: *lost

  desert:
    icon: sign
    scene: [parasol, sapper, signpost, shelter, commuter]
    title: { en: Stop 4. Beach, ru: Остановка 4. Пляж }
    text:
      en: The sand has been delivered. The sea is promised for next quarter. From here on, nobody has made charts for free.
      ru: Песок завезли. Море обещают в следующем квартале. Бесплатные карты на этом кончились.
    choice:
      - text: { en: The caravan road, ru: Караванный путь }
        note: { en: Buy the chart. Pays 50., ru: Купить карту. Платят 50. }
        icon: map
        pay: { coins: 15 }
        set: { fee: 50 }
        to: caravan
      - text: { en: The wandering dunes, ru: Бродячие дюны }
        note: { en: Wild. Pays 95., ru: Дикое поле. Платят 95. }
        icon: dice
        set: { fee: 95 }
        to: dunes
  caravan:
    title: { en: The caravan road, ru: Караванный путь }
    text:
      en: The chart is a blank yellow sheet, and perfectly accurate.
      ru: Карта — чистый жёлтый лист. Совершенно точная.
    field: { width: 16, height: 14, mines: 40, fair: true }
    won: { to: desert_crate, gain: *paid }
    lost: *lost
  dunes:
    title: { en: The wandering dunes, ru: Бродячие дюны }
    text:
      en: These mines were laid somewhere else entirely.
      ru: Эти мины ставили совсем в другом месте.
    field: { width: 16, height: 14, mines: 48, fair: gear.survey >= 4 }
    won: { to: desert_crate, gain: *paid }
    lost: *lost

  mars:
    icon: sign
    scene: [rocket, sapper, signpost, shelter, martian]
    title: { en: Stop 5. Mars, ru: Остановка 5. Марс }
    text:
      en: You had taken it for the name of a cinema. Both fields are wild.
      ru: Вы-то думали, что так называется кинотеатр. Оба поля дикие.
    choice:
      - text: { en: The canal, ru: Канал }
        note: { en: Wild. Pays 70., ru: Дикое поле. Платят 70. }
        icon: dice
        set: { fee: 70 }
        to: canal
      - text: { en: The night side, ru: Ночная сторона }
        note: { en: "Wild, dark. Pays 130.", ru: "Дикое поле, темно. Платят 130." }
        icon: moon
        needs:
          if: gear.light >= 3
          else: { en: Too dark without a lamp, ru: Без фонаря слишком темно }
        set: { fee: 130 }
        to: nightside
  canal:
    title: { en: The canal, ru: Канал }
    text:
      en: Is there life on Mars? There is, and it treads carefully.
      ru: Есть ли жизнь на Марсе? Есть, и ходит она очень осторожно.
    field: { width: 18, height: 15, mines: 65, fair: gear.survey >= 5 }
    won: { to: mars_crate, gain: *paid }
    lost: *lost
  nightside:
    title: { en: The night side, ru: Ночная сторона }
    text:
      en: Two moons, and neither is any help.
      ru: Две луны, и от обеих никакого толку.
    field: { width: 18, height: 15, mines: 62, fair: gear.survey >= 5, sight: gear.light, caches: *lit }
    won: { to: mars_crate, gain: *paid }
    lost: *lost

  great:
    icon: crown
    title: { en: Stop 6. The Great Field, ru: Остановка 6. Великое поле }
    text:
      en: Every mine that was ever written off, lost or left for later has ended up here. Beyond it shines the terminus. Losing here costs two lives.
      ru: Сюда попали все мины, которые когда-либо списали, потеряли или отложили на потом. За ними светится конечная. Поражение здесь стоит двух жизней.
    field: { width: 24, height: 20, mines: 122, fair: gear.survey >= 7 }
    won:
      to: terminus
      gain: { coins: 5 * field.found, earned: 5 * field.found, cleared: 1, seconds: field.seconds }
    lost:
      to: hurt
      gain: { lives: -2, coins: 5 * field.found, earned: 5 * field.found, seconds: field.seconds }

  hurt:
    chance:
      - { when: lives == 0, to: hospital }
      - when: lives > 0
        say:
          en: You come round under a blanket. Aunt Zina has towed you in, and says that it could have been worse.
          ru: Вы приходите в себя под пледом. Тётя Зина притащила вас на буксире и говорит, что могло быть хуже.
        to: onward
  onward:
    chance:
      - { when: stop == 1, to: summer_shop }
      - { when: stop == 2, to: autumn_shop }
      - { when: stop == 3, to: winter_shop }
      - { when: stop == 4, to: desert_shop }
      - { when: stop == 5, to: mars_shop }
      - { when: stop == 6, to: neon_shop }

  terminus:
    icon: medal
    scene: [sapper, granny, bus, martian, commuter]
    title: { en: The terminus, ru: Конечная }
    text:
      en: You plant the last flag, and behind you something honks. The number 6 pulls in, full of people from every stop. “Forty years we waited,” says one, “and watch, now three will come at once.”
      ru: Вы ставите последний флажок, и сзади кто-то сигналит. Подходит «шестёрка», полная людей со всех остановок. «Сорок лет ждали, — говорит кто-то, — а теперь, вот увидите, придут три подряд».
    end: won
  hospital:
    icon: heart
    scene: [doctor, tent, sapper, shelter, granny]
    title: { en: Sick leave, ru: Больничный }
    text:
      en: The doctor prescribes rest and level ground. At stop {stop}, people sigh and look down the road again. They are good at waiting.
      ru: Врач прописывает покой и ровную местность. На остановке номер {stop} вздыхают и снова смотрят на дорогу. Ждать там умеют.
    end: lost
