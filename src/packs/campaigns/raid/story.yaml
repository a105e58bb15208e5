nodes:
  start:
    terrain: autumn
    icon: drop
    scene: [tenant, flats, pipes]
    title: { en: Day nineteen, ru: День девятнадцатый }
    text:
      en: The hot water was turned off for ten days. That was nineteen days ago. Something is growling in the cellar, and you have a slipper.
      ru: Горячую воду отключили на десять дней. Это было девятнадцать дней назад. В подвале кто-то рычит, а у вас есть тапок.
    choice:
      - { text: { en: Enough is enough, ru: Всему есть предел }, icon: sword, to: yard }
  yard:
    terrain: autumn
    icon: tree
    scene: [tenant, flats, bench]
    title: { en: The yard, ru: Двор }
    text:
      en: The old ladies on the bench have already decided how this will end. You have beaten {depth} of 4 monsters, and then there is their King.
      ru: Бабушки на лавочке уже решили, чем всё это кончится. Монстров побеждено {depth} из 4, а за ними ждёт их Король.
    choice:
      - text: { en: Down to the cellar, ru: В подвал }
        note: { en: "Your weapon deals {gear.damage}.", ru: "Урон вашего оружия — {gear.damage}." }
        icon: skull
        set: { ammo: gear.rounds }
        to: stairs
      - { text: { en: To the shop, ru: В магазин }, icon: shop, to: shop }
      - { text: { en: Home, ru: Домой }, icon: house, to: home }
  shop:
    icon: shop
    scene: [tenant, stall, storekeeper]
    title: { en: Home and Dungeon, ru: Всё для дома и подземелья }
    text:
      en: No refunds, not even for next of kin.
      ru: Товар назад не принимаем. Даже от наследников.
    choice:
      - { give: shocker, pay: { gold: 20 }, when: not owned.shocker }
      - { give: rod, pay: { gold: 30 }, when: not owned.rod }
      - { give: hamster, pay: { gold: 35 } }
      - { give: diesel, pay: { gold: 50 }, when: not owned.diesel }
      - { give: stapler, pay: { gold: 20 }, when: not owned.stapler }
      - { give: staples, pay: { gold: 15 }, when: not owned.staples }
      - { give: blowtorch, pay: { gold: 40 }, when: not owned.blowtorch }
      - { give: mop, pay: { gold: 45 }, when: not owned.mop }
      - { give: railgun, pay: { gold: 70 }, when: depth > 1 and not owned.railgun }
      - {
          text: { en: A can of fuel, ru: Канистра },
          icon: drop,
          when: gear.fuel > 0,
          pay: { gold: 10 },
          gain: { fuel: 6 },
        }
      - &back { text: { en: Back to the yard, ru: Во двор }, icon: right, to: yard }
  home:
    icon: house
    scene: [&hero { figure: tenant, health: health }, carpet, cat]
    title: { en: Home, ru: Дом }
    text:
      en: The cat has a wash every day, and makes sure that you see it.
      ru: Кот моется каждый день и следит, чтобы вы это видели.
    choice:
      - text: { en: Order a pie, ru: Заказать пирог }
        icon: heart
        needs: { if: health < 40, else: { en: You are in perfect health, ru: Вы совершенно здоровы } }
        pay: { gold: 10 }
        gain: { health: 20 }
      - text: { en: Stare at the carpet, ru: Созерцать ковёр }
        note: { en: Restores mana., ru: Восстанавливает ману. }
        icon: wand
        needs: { if: mana < 6, else: { en: You have seen all it can show, ru: Ковёр уже всё вам открыл } }
        set: { mana: 6 }
      - *back

  stairs:
    terrain: neon
    chance:
      - { when: depth == 0, set: { foe: 18, foe_health: 18, foe_damage: 4 }, to: turn }
      - { when: depth == 1, set: { foe: 30, foe_health: 30, foe_damage: 6 }, to: turn }
      - { when: depth == 2, set: { foe: 45, foe_health: 45, foe_damage: 7 }, to: turn }
      - { when: depth == 3, set: { foe: 70, foe_health: 70, foe_damage: 9 }, to: turn }
      - { when: depth == 4, set: { foe: 140, foe_health: 140, foe_damage: 10 }, to: turn }
  turn:
    chance:
      - { when: health == 0, to: basin }
      - { when: health > 0 and depth == 0, to: cockroach }
      - { when: health > 0 and depth == 1, to: sock }
      - { when: health > 0 and depth == 2, to: gherkins }
      - { when: health > 0 and depth == 3, to: neighbour }
      - { when: health > 0 and depth == 4, to: king }
  cockroach:
    icon: paw
    scene: [*hero, pipes, { figure: cockroach, health: foe }]
    title: { en: The cockroach, ru: Таракан }
    text:
      en: It blocks the stairs. It has been registered here longer than you.
      ru: Он загородил лестницу. Имеет право, он прописан здесь дольше вас.
    choice: &moves
      - text: { en: Use your weapon, ru: Пустить в ход оружие }
        icon: sword
        needs:
          {
            if: gear.damage > 0,
            else: { en: Equip a working weapon in Gear, ru: Возьмите рабочее оружие в «Снаряжении» },
          }
        pay: { mana: gear.mana, ammo: gear.ammo, fuel: gear.fuel }
        gain: { foe: -gear.damage, turns: 1 }
        to: struck
      - { text: { en: Kick, ru: Пнуть }, icon: paw, gain: { foe: -2, turns: 1 }, to: struck }
      - text: { en: Reload, ru: Перезарядить }
        icon: bullet
        when: ammo < gear.rounds
        set: { ammo: gear.rounds }
        gain: { turns: 1 }
        to: monster
      - text: { en: Remember the kettle, ru: Вспомнить про чайник }
        note: { en: Run. The monster will recover., ru: Сбежать. Монстр отлежится. }
        icon: house
        needs: { if: depth < 4, else: { en: The King has welded the door shut, ru: Король заварил дверь } }
        set: { foe: 0 }
        to: yard
  sock:
    icon: skull
    scene: [*hero, pipes, { figure: sock, health: foe }]
    title: { en: The Sock, ru: Носок }
    text:
      en: Every sock ever lost in the wash has joined into one, and it is odd.
      ru: Все носки, пропавшие при стирке, слились в один. Он без пары и зол.
    choice: *moves
  gherkins:
    icon: eye
    scene: [*hero, pipes, { figure: gherkins, health: foe }]
    title: { en: The gherkins, ru: Огурцы }
    text:
      en: A jar from 1987 has developed a culture, and now wants territory.
      ru: В банке 1987 года зародилась культура, и теперь ей нужны территории.
    choice: *moves
  neighbour:
    icon: gun
    scene: [*hero, pipes, { figure: neighbour, health: foe }]
    title: { en: The neighbour with the drill, ru: Сосед с перфоратором }
    text:
      en: So this is where he has been all these Sundays.
      ru: Так вот где он сверлил все эти воскресенья.
    choice: *moves
  king:
    icon: crown
    scene: [*hero, throne, { figure: king, health: foe }]
    title: { en: The Plumber King, ru: Король сантехников }
    text:
      en: He rises from a throne of radiators. “I’ll be with you between nine and six,” he roars. There is no way back.
      ru: Он встаёт с трона из батарей. «Ждите с девяти до шести!» — ревёт он. Пути назад нет.
    choice: *moves
  struck:
    chance:
      - { when: foe > 0, to: monster }
      - { when: foe == 0 and depth < 4, gain: { depth: 1 }, to: chest }
      - { when: foe == 0 and depth == 4, gain: { depth: 1 }, to: bath }
  monster:
    chance:
      - weight: 6
        say: { en: The monster hits back., ru: Монстр даёт сдачи. }
        gain: { health: -foe_damage }
        to: turn
      - say:
          {
            en: The monster says something about your parking. It hurts.,
            ru: Монстр переходит на личности. Это больно.,
          }
        gain: { health: -foe_damage - 4 }
        to: turn
      - weight: 2
        say: { en: The monster is on its lunch break., ru: У монстра обеденный перерыв. }
        to: turn
  chest:
    icon: crate
    scene: [tenant, pipes, chest]
    title: { en: A chest, ru: Сундук }
    text:
      en: The monster retires, and leaves a chest. It is in the contract.
      ru: Монстр удаляется, оставив сундук. Так положено по договору.
    choice:
      - {
          text: { en: Open it, ru: Открыть },
          icon: crate,
          animate: chest,
          gain: { gold: 20 + 10 * depth },
          to: treasure,
        }
  treasure:
    chance:
      - { give: hamster, to: yard }
      - { give: dumplings, when: not owned.dumplings, weight: 2, to: yard }
      - { give: rod, when: not owned.rod, to: yard }
      - say: { en: Under the gold there is more gold., ru: Под золотом нашлось ещё золото. }
        weight: 2
        gain: { gold: 15 }
        to: yard

  bath:
    terrain: summer
    icon: crown
    scene: [pipes, bath, flats, granny]
    title: { en: Hot water, ru: Горячая вода }
    text:
      en: The King falls, and you turn the Great Valve. Nine floors cheer. In the morning there is a notice on the door about the cold water.
      ru: Король повержен, и вы поворачиваете Великий Вентиль. Девять этажей ликуют. Утром на двери висит объявление насчёт холодной.
    end: won
  basin:
    terrain: winter
    icon: drop
    scene: [tenant, stove, cat]
    title: { en: The basin, ru: Тазик }
    text:
      en: You crawl home and put three saucepans on the stove. They say that cold water builds character.
      ru: Вы доползаете до дома и ставите на плиту три кастрюли. Говорят, холодная вода закаляет характер.
    end: lost
