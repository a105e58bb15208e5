# Crates, and Aunt Zina's van at each stop.
nodes:
  crate:
    icon: crate
    scene: [sapper, crate]
    title: &crate { en: A crate, ru: Ящик }
    text:
      en: The field is clear. At its far edge stands a crate, stencilled THIS SIDE UP on every side.
      ru: Поле чисто. На дальнем краю стоит ящик, и на каждой его стороне написано «ВЕРХ».
    choice: &open
      - text: { en: Prise it open, ru: Вскрыть }
        note: { en: A part of some kind., ru: Внутри какая-то деталь. }
        icon: crate
        animate: crate
        to: loot
      - text: { en: Hand it in sealed, ru: Сдать нетронутым }
        icon: coin
        gain: { coins: 10 + 3 * stop }
        to: onward
  autumn_crate:
    icon: crate
    scene: [sapper, crate]
    title: *crate
    text:
      en: Under the leaves lies a crate. The forester has numbered it, and expects it to bud in spring.
      ru: "Под листьями лежит ящик. Лесник его пронумеровал и ждёт, что весной он даст почки."
    choice: *open
  winter_crate:
    hour: dusk
    icon: crate
    scene: [sapper, crate]
    title: *crate
    text:
      en: You find a crate with your shin. The label says KEEP IN A COOL, DARK PLACE.
      ru: "Ящик вы находите коленом. На этикетке: «Хранить в тёмном прохладном месте»."
    choice: *open
  desert_crate:
    icon: crate
    scene: [parasol, sapper, crate]
    title: *crate
    text:
      en: A crate has washed up on the beach, well ahead of the sea.
      ru: "На пляж вынесло ящик. Море, видимо, прибудет следом."
    choice: *open
  mars_crate:
    icon: crate
    scene: [sapper, crate]
    title: *crate
    text:
      en: A crate sits in a small crater of its own. The slip says that you were out when they called.
      ru: "Ящик лежит в собственном кратере. В извещении сказано, что вас не застали дома."
    choice: *open
  loot:
    chance:
      - { give: potato, when: stop < 3, weight: 2, to: onward }
      - { give: bedspring, when: stop < 3, weight: 2, to: onward }
      - { give: bottle, when: stop < 4, weight: 2, to: onward }
      - { give: fireflies, when: stop < 3 and not owned.fireflies, weight: 2, to: onward }
      - { give: tape, weight: 3, to: onward }
      - { give: cell, weight: 1 + gear.luck, to: onward }
      - { give: copper, weight: 1 + gear.luck, to: onward }
      - { give: pan, weight: 1 + gear.luck, to: onward }
      - { give: spectacles, when: stop > 1, weight: 1 + gear.luck, to: onward }
      - { give: valve, when: stop > 2, weight: 1 + gear.luck, to: onward }
      - { give: isotope, when: stop > 3, weight: 0.5 + gear.luck, to: onward }
      - { give: manhole, when: stop > 3, weight: 0.5 + gear.luck, to: onward }

  summer_shop:
    icon: shop
    scene: &shop [&customer { figure: sapper, health: lives }, van, shopkeeper]
    title: &van { en: Aunt Zina’s van, ru: Автолавка тёти Зины }
    text:
      en: Aunt Zina can drive only where you have cleared. Nobody knows how she gets there first.
      ru: Тётя Зина может ехать только по разминированному. Как она приезжает первой, никто не знает.
    choice:
      - &clicker { give: clicker, pay: { coins: 25 } }
      - { give: bedspring, pay: { coins: 10 } }
      - &cell { give: cell, pay: { coins: 30 } }
      - &quilt { give: quilt, pay: { coins: 25 }, when: not owned.quilt }
      - &pan { give: pan, pay: { coins: 45 } }
      - { give: bottle, pay: { coins: 20 } }
      - { give: shovel, pay: { coins: 20 }, when: not owned.shovel }
      - { give: horseshoe, pay: { coins: 15 }, when: not owned.horseshoe }
      - {
          text: &drive { en: On to the next stop, ru: К следующей остановке },
          icon: right,
          gain: { stop: 1 },
          to: autumn_road,
        }
  autumn_shop:
    icon: shop
    scene: *shop
    title: *van
    text:
      en: “Take a lamp,” says Aunt Zina. “It gets dark early at the next stop. Around October.”
      ru: «Возьми фонарь, — говорит тётя Зина. — На следующей темнеет рано. Примерно в октябре».
    choice:
      - { give: fireflies, pay: { coins: 15 }, when: not owned.fireflies }
      - &kite { give: kite, pay: { coins: 25 }, when: not owned.kite }
      - *clicker
      - &copper { give: copper, pay: { coins: 25 } }
      - *cell
      - &harness { give: harness, pay: { coins: 50 }, when: not owned.harness }
      - &theodolite { give: theodolite, pay: { coins: 40 }, when: not owned.theodolite }
      - &spectacles { give: spectacles, pay: { coins: 55 } }
      - { text: *drive, icon: right, gain: { stop: 1 }, to: winter_road }
  winter_shop:
    hour: dusk
    icon: shop
    scene: *shop
    title: *van
    text:
      en: The van is on skis. The ice cream is kept by the stove, so that it can be bitten.
      ru: Автолавка стоит на лыжах. Мороженое держат у печки, чтобы его можно было укусить.
    choice:
      - &woodpecker { give: woodpecker, pay: { coins: 55 } }
      - &frost { give: frost, pay: { coins: 45 } }
      - &tape { give: tape, pay: { coins: 25 } }
      - *pan
      - *harness
      - { give: magnet, pay: { coins: 20 }, when: not owned.magnet }
      - &timetable { give: timetable, pay: { coins: 70 }, when: not owned.timetable }
      - &soup
        text: { en: Aunt Zina’s borscht, ru: Борщ тёти Зины }
        icon: cup
        when: lives < 3
        pay: { coins: 90 }
        gain: { lives: 1 }
      - { text: *drive, icon: right, gain: { stop: 1 }, to: desert_road }
  desert_shop:
    icon: shop
    scene: [&mirage { figure: van, ghost: true }, *customer, van, shopkeeper, *mirage]
    title: *van
    text:
      en: There are three vans. Two are mirages, and their prices are better.
      ru: Автолавок три. Две из них — миражи, и цены там приятнее.
    choice:
      - &bloodhound { give: bloodhound, pay: { coins: 50 } }
      - &bumblebee { give: bumblebee, pay: { coins: 45 }, when: not owned.bumblebee }
      - &valve { give: valve, pay: { coins: 40 } }
      - *cell
      - &manhole { give: manhole, pay: { coins: 100 } }
      - { give: headlight, pay: { coins: 20 }, when: not owned.headlight }
      - *spectacles
      - *soup
      - { text: *drive, icon: right, gain: { stop: 1 }, to: mars_road }
  mars_shop:
    icon: shop
    scene: *shop
    title: *van
    text:
      en: You open your mouth to ask. “The ring road,” says Aunt Zina.
      ru: Вы открываете рот, чтобы спросить. «По объездной», — говорит тётя Зина.
    choice:
      - &isotope { give: isotope, pay: { coins: 75 } }
      - &exo { give: exo, pay: { coins: 70 }, when: not owned.exo }
      - &prism { give: prism, pay: { coins: 90 } }
      - *frost
      - *tape
      - *woodpecker
      - *theodolite
      - *soup
      - { text: *drive, icon: right, gain: { stop: 1 }, to: dispatcher }
  neon_shop:
    icon: shop
    scene: [*customer, van, { figure: shopkeeper, ghost: true }]
    title: *van
    text:
      en: “Spend it all,” says Aunt Zina, who is a hologram today. “There is no shop after this one.”
      ru: «Трать всё, — говорит тётя Зина, сегодня она голограмма. — Дальше магазинов нет».
    choice:
      - [*bloodhound, *bumblebee, *isotope, *valve, *exo, *manhole, *prism, *timetable, *soup]
      - { text: { en: To the Great Field, ru: На Великое поле }, icon: crown, to: great }
