types:
  hero:
    name: { en: Hero, ru: Герой }
    icon: person
    parameters:
      damage: &damage { en: Damage, ru: Урон }
      mana: &mana { en: Mana per hit, ru: Маны за удар }
      ammo: &ammo { en: Ammo per hit, ru: Патронов за удар }
      fuel: &fuel { en: Fuel per hit, ru: Топлива за удар }
      rounds: &rounds { en: Rounds, ru: Ёмкость }
  weapon:
    name: { en: Weapon, ru: Оружие }
    icon: sword
    parameters: { damage: *damage, mana: *mana, ammo: *ammo, fuel: *fuel, rounds: *rounds }
  magazine:
    name: { en: Magazine, ru: Обойма }
    icon: bullet
    parameters: { rounds: *rounds, calibre: { en: Calibre, ru: Калибр } }
  generator:
    name: { en: Generator, ru: Генератор }
    icon: bolt
    parameters: { electricity: { en: Electricity, ru: Электричество }, mana: *mana, fuel: *fuel }

items:
  hero:
    type: hero
    name: { en: You, ru: Вы }
    slots: { hand: weapon }
    parameters:
      { damage: hand.damage, mana: hand.mana, ammo: hand.ammo, fuel: hand.fuel, rounds: hand.rounds }

  slipper:
    type: weapon
    picture: slipper
    name: { en: Slipper, ru: Тапок }
    text:
      en: The weapon of your ancestors.
      ru: Оружие ваших предков.
    parameters: { damage: 4 }
  shocker:
    type: weapon
    picture: shocker
    name: { en: Shocker, ru: Шокер }
    text:
      en: Without a generator, it only surprises.
      ru: Без генератора может разве что удивить.
    slots: { generator: generator }
    parameters: { damage: 6 * generator.electricity, mana: generator.mana, fuel: generator.fuel }
  stapler:
    type: weapon
    picture: stapler
    name: { en: Assault stapler, ru: Штурмовой степлер }
    text:
      en: Attaches the enemy to the case file.
      ru: Приобщает противника к делу.
    slots: { magazine: magazine }
    parameters: { damage: 5 * magazine.calibre, ammo: 1, rounds: magazine.rounds }
  blowtorch:
    type: weapon
    picture: blowtorch
    name: { en: Blowtorch, ru: Паяльная лампа }
    text:
      en: The only hot thing in the building.
      ru: Единственное горячее во всём доме.
    parameters: { damage: 15, fuel: 2 }
  mop:
    type: weapon
    picture: mop
    name: { en: Mop of Power, ru: Швабра Всевластия }
    text:
      en: You shall not pass. It has just been washed.
      ru: Ты не пройдёшь. Тут только что помыли.
    parameters: { damage: 13, mana: 1 }
  railgun:
    type: weapon
    picture: railgun
    name: { en: Curtain-rail gun, ru: Карнизотрон }
    text:
      en: Draws the curtains at three times the speed of sound.
      ru: Задёргивает шторы втрое быстрее звука.
    slots: { magazine: magazine, generator: generator }
    parameters:
      damage: 4 * magazine.calibre * generator.electricity
      ammo: 1
      rounds: magazine.rounds
      mana: generator.mana
      fuel: generator.fuel

  staples:
    type: magazine
    picture: staples
    name: { en: Box of staples, ru: Коробка скоб }
    parameters: { rounds: 8, calibre: 2 }
  dumplings:
    type: magazine
    picture: dumplings
    name: { en: Frozen dumplings, ru: Замороженные пельмени }
    text:
      en: Armour-piercing until boiled.
      ru: До варки — бронебойные.
    parameters: { rounds: 4, calibre: 3 }

  hamster:
    type: generator
    picture: hamster
    name: { en: Hamster wheel, ru: Хомяк в колесе }
    text:
      en: Put a generator in the wheel, and the hamster adds one to it. He also chases other hamsters.
      ru: Вставьте в колесо генератор, и хомяк прибавит ему единицу. За другими хомяками тоже гоняется.
    slots: { generator: generator }
    parameters: { electricity: 1 + generator.electricity, mana: generator.mana, fuel: generator.fuel }
  rod:
    type: generator
    picture: rod
    name: { en: Lightning rod, ru: Громоотвод }
    text:
      en: Works in cellars too, if you believe in it.
      ru: Работает и в подвале, если в него верить.
    parameters: { electricity: 2 }
  diesel:
    type: generator
    picture: engine
    name: { en: Pocket diesel, ru: Карманный дизель }
    text:
      en: Pocket sold separately.
      ru: Карман продаётся отдельно.
    parameters: { electricity: 3, fuel: 1 }
