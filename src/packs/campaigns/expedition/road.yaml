# What may happen between two stops.
nodes:
  autumn_road: { terrain: autumn, chance: [{ to: hedgehog }, { to: inspector }] }
  hedgehog:
    icon: paw
    scene: [sapper, fir, hedgehog]
    title: { en: A hedgehog, ru: Ёжик }
    text:
      en: A hedgehog comes out of the fog with a roll of blue tape on its back. It is clearly open to offers.
      ru: Из тумана выходит ёжик с мотком синей изоленты на спине. Он явно готов выслушать предложения.
    choice:
      - {
          text: { en: Offer a potato, ru: Предложить картофелину },
          take: potato,
          give: [tape, cell],
          to: autumn,
        }
      - { text: { en: Offer money, ru: Предложить деньги }, pay: { coins: 10 }, give: tape, to: autumn }
      - text: { en: Show it the way home, ru: Показать дорогу домой }
        icon: sign
        say:
          en: It knew the way, but is touched, and tips you.
          ru: Дорогу он знал, но тронут и даёт на чай.
        gain: { coins: 5 }
        to: autumn
  inspector:
    icon: person
    scene: [sapper, shelter, inspector]
    title: { en: The ticket inspector, ru: Контролёр }
    text:
      en: There has been no bus for forty years, but you are on the route, and he would like to see your ticket.
      ru: Автобуса не было сорок лет, но вы находитесь на маршруте, и он хотел бы видеть ваш билет.
    choice:
      - text: { en: Buy a ticket, ru: Купить билет }
        pay: { coins: 10 }
        say:
          en: His first sale ever. In tears, he gives you something from lost property.
          ru: Его первая продажа. В слезах он дарит вам кое-что из забытых вещей.
        give: copper
        to: autumn
      - text: { en: Ask to see his, ru: Проверить билет у него }
        note: { en: A gamble., ru: Как повезёт. }
        icon: dice
        to: inspection
  inspection:
    chance:
      - weight: 1 + gear.luck
        say: { en: He has none. He pays the fine., ru: Билета у него нет. Он платит штраф. }
        gain: { coins: 30 }
        to: autumn
      - say: { en: He has a season ticket. You pay the fine., ru: У него проездной. Штраф платите вы. }
        gain: { coins: -15 }
        to: autumn

  winter_road: { terrain: winter, chance: [{ to: sauna }, { to: snowman }] }
  sauna:
    hour: dusk
    icon: tent
    scene: [{ figure: sapper, health: lives }, tent, campfire, geologist]
    title: { en: The geologists’ camp, ru: Лагерь геологов }
    text:
      en: They have a stove, a guitar and one song. You may stay the night.
      ru: У них есть печка, гитара и одна песня. Можно остаться на ночь.
    choice:
      - text: { en: Sleep by the stove, ru: Выспаться у печки }
        icon: heart
        needs: { if: lives < 3, else: { en: You are not hurt, ru: Вы и так целы } }
        gain: { lives: 1 }
        to: winter
      - text: { en: Teach them a second song, ru: Научить их второй песне }
        say: { en: Their gratitude is hard to describe., ru: Их благодарность трудно описать. }
        give: cell
        to: winter
  snowman:
    hour: dusk
    icon: snow
    scene: [sapper, shelter, snowman]
    title: { en: The first in the queue, ru: Первый в очереди }
    text:
      en: A snowman stands by the road, with a frying pan for a hat. Something inside it coughs.
      ru: У дороги стоит снеговик со сковородой вместо шляпы. Внутри кто-то кашляет.
    choice:
      - text: { en: Dig him out, ru: Откопать }
        icon: shovel
        needs: { if: owned.shovel, else: { en: You have no shovel, ru: Нет лопаты } }
        say:
          en: “Has it come?” he asks. He gives you his glasses, so that you can look out for it.
          ru: «Не подошёл ещё?» — спрашивает он и отдаёт очки, чтобы вы высматривали автобус.
        give: spectacles
        to: winter
      - text: { en: Borrow the hat, ru: Одолжить шляпу }
        say:
          en: “You’re after me,” says the snowman.
          ru: «Будете за мной», — говорит снеговик.
        give: pan
        to: winter

  desert_road: { terrain: desert, chance: [{ to: genie }, { to: camel }] }
  genie:
    icon: wand
    scene: [sapper, genie]
    title: { en: The genie, ru: Джинн }
    text:
      en: You rub a headlight, and out he comes. After the cuts there is one wish, from a list.
      ru: Вы протираете найденную фару, и появляется он. После сокращений желание одно, и то из списка.
    choice:
      - { text: { en: Wealth, ru: Богатство }, icon: coin, gain: { coins: 35 }, to: desert }
      - { text: { en: Power, ru: Могущество }, give: valve, to: desert }
      - { text: { en: Enlightenment, ru: Просветление }, give: [headlight, potato], to: desert }
  camel:
    icon: paw
    scene: [sapper, camel]
    title: { en: A betting camel, ru: Азартный верблюд }
    text:
      en: It bets a manhole cover that you cannot guess which hump the pea is under.
      ru: Он спорит на крышку люка, что вы не угадаете, под каким горбом горошина.
    choice:
      - {
          text: { en: Guess, ru: Угадать },
          note: { en: A gamble., ru: Как повезёт. },
          icon: dice,
          pay: { coins: 30 },
          to: humps,
        }
      - text: { en: Scan the camel, ru: Просканировать верблюда }
        needs:
          {
            if: gear.scans > 0 and gear.area > 0,
            else: { en: You hold no working detector, ru: В руках нет рабочего миноискателя },
          }
        say:
          en: There is no pea. The camel buys your silence.
          ru: Горошины нет. Верблюд покупает ваше молчание.
        icon: detector
        gain: { coins: 40 }
        to: desert
      - { text: { en: Sappers do not guess, ru: Сапёры не гадают }, icon: right, to: desert }
  humps:
    chance:
      - weight: 1 + gear.luck
        say: { en: The left one. The camel spits and pays., ru: Под левым. Верблюд плюётся и платит. }
        give: manhole
        to: desert
      - weight: 2
        say: { en: It was under the third., ru: Она была под третьим. }
        to: desert

  mars_road: { terrain: mars, chance: [{ to: rover }, { to: martians }] }
  rover:
    icon: rocket
    scene: [sapper, stone, rover]
    title: { en: A stuck rover, ru: Застрявший марсоход }
    text:
      en: It has been spinning its wheels for eleven years, and sending home very detailed pictures of one stone.
      ru: Он буксует одиннадцатый год и шлёт домой очень подробные снимки одного камня.
    choice:
      - text: { en: Give it a push, ru: Подтолкнуть }
        say: { en: It speeds off. Something has fallen off it., ru: Он уносится вдаль. Что-то отвалилось. }
        give: frost
        to: mars
      - text: { en: Show it another stone, ru: Показать ему другой камень }
        icon: coin
        say: { en: A sensation. You get a share of the grant., ru: Сенсация. С вами делятся грантом. }
        gain: { coins: 35 }
        to: mars
  martians:
    icon: eye
    scene: [sapper, rocket, martian, martian, martian]
    title: { en: First contact, ru: Первый контакт }
    text:
      en: Three Martians ask in sign language whether the number 6 has been. They would like something from Earth.
      ru: Три марсианина жестами спрашивают, не проходила ли «шестёрка». Им хочется чего-нибудь с Земли.
    choice:
      - { text: { en: Give them a potato, ru: Подарить картофелину }, take: potato, give: isotope, to: mars }
      - { text: { en: Give them a bottle end, ru: Подарить донышко }, take: bottle, give: prism, to: mars }
      - { text: { en: Tell them it is due, ru: "Сказать, что скоро будет" }, give: tape, to: mars }

  dispatcher:
    terrain: neon
    icon: chip
    scene: [{ figure: sapper, health: lives }, computer]
    title: { en: The dispatcher, ru: Диспетчер }
    text:
      en: The last stretch runs through the depot’s computer. “According to my data,” it says, “the bus is on time, and you do not exist.”
      ru: Последний перегон идёт через компьютер автопарка. «По моим данным, — говорит он, — автобус следует по графику, а вас не существует».
    choice:
      - text: { en: Claim your back pay, ru: Потребовать командировочные }
        note: { en: 10 for each field cleared., ru: По 10 за каждое очищенное поле. }
        icon: coin
        gain: { coins: 10 * cleared }
        to: neon_shop
      - text: { en: Have it undo one blast, ru: Отменить один взрыв }
        note: { en: It cannot have happened to nobody., ru: "Раз вас нет, то и взрыва не было." }
        icon: heart
        needs: { if: lives < 3, else: { en: You are not hurt, ru: Вы и так целы } }
        gain: { lives: 1 }
        to: neon_shop
