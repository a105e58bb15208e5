types:
  sapper:
    name: { en: Sapper, ru: Сапёр }
    icon: person
    parameters:
      scans: &scans { en: Scans, ru: Сканы }
      area: &area { en: Cells per scan, ru: Клеток за скан }
      armour: &armour { en: Armour, ru: Броня }
      light: &light { en: Light, ru: Свет }
      sweeps: &sweeps { en: Flights, ru: Вылеты }
      sweep_area: &sweep_area { en: Cells per flight, ru: Клеток за вылет }
      survey: &survey { en: Survey, ru: Разведка }
      caches: &caches { en: Caches, ru: Тайники }
      luck: &luck { en: Luck, ru: Удача }
  detector:
    name: { en: Detector, ru: Миноискатель }
    icon: detector
    parameters: { scans: *scans, area: *area }
  coil:
    name: { en: Coil, ru: Катушка }
    icon: coil
    parameters: { span: { en: Span, ru: Охват } }
  battery:
    name: { en: Battery, ru: Батарея }
    icon: battery
    parameters: { charge: { en: Charge, ru: Заряд } }
  booster:
    name: { en: Booster, ru: Усилитель }
    icon: chip
    parameters: { gain: { en: Gain, ru: Усиление } }
  vest:
    name: { en: Vest, ru: Жилет }
    icon: vest
    parameters: { armour: *armour }
  plate:
    name: { en: Plate, ru: Пластина }
    icon: shield
    parameters: { strength: { en: Strength, ru: Прочность } }
  lamp:
    name: { en: Lamp, ru: Фонарь }
    icon: lamp
    parameters: { light: *light }
  lens:
    name: { en: Lens, ru: Линза }
    icon: lens
    parameters: { focus: { en: Focus, ru: Фокус } }
  drone:
    name: { en: Drone, ru: Дрон }
    icon: drone
    parameters: { sweeps: *sweeps, area: *sweep_area }
  kit:
    name: { en: Tool, ru: Инструмент }
    icon: shovel
    parameters: { survey: *survey, caches: *caches, luck: *luck }

items:
  sapper:
    type: sapper
    name: { en: You, ru: Вы }
    slots: { hand: detector, body: vest, head: lamp, sky: drone, belt: kit, pocket: kit }
    parameters:
      scans: hand.scans
      area: hand.area
      armour: body.armour
      light: 2 + head.light
      sweeps: sky.sweeps
      sweep_area: sky.area
      survey: belt.survey + pocket.survey
      caches: belt.caches + pocket.caches
      luck: belt.luck + pocket.luck

  clicker:
    type: detector
    picture: detector
    name: { en: Clicker, ru: Щелкун }
    text:
      en: A scan flags the mines in a patch and opens the rest.
      ru: Скан помечает мины на участке, а остальное открывает.
    slots: { coil: coil, battery: battery }
    parameters: { scans: battery.charge, area: coil.span }
  woodpecker:
    type: detector
    picture: woodpecker
    name: { en: Woodpecker, ru: Дятел }
    text:
      en: Pecks twice as often, and half as wide.
      ru: Стучит вдвое чаще и вдвое мельче.
    slots: { coil: coil, battery: battery }
    parameters: { scans: 2 * battery.charge, area: ceil(coil.span / 2) }
  bloodhound:
    type: detector
    picture: twin_detector
    name: { en: Bloodhound, ru: Ищейка }
    text:
      en: Two coils, one for each nostril.
      ru: Две катушки, по одной на ноздрю.
    slots: { left: coil, right: coil, battery: battery }
    parameters: { scans: battery.charge + battery, area: left.span + right.span }

  bedspring:
    type: coil
    picture: spring
    name: { en: Bedspring, ru: Диванная пружина }
    text:
      en: Forty years of feeling every lump.
      ru: Сорок лет чувствовала каждый бугорок.
    parameters: { span: 2 }
  copper:
    type: coil
    picture: coil
    name: { en: Copper coil, ru: Медная катушка }
    text:
      en: Do not ask which trolleybus.
      ru: Не спрашивайте, с какого троллейбуса.
    parameters: { span: 4 }
  frost:
    type: coil
    picture: ice_coil
    name: { en: Frost coil, ru: Морозная катушка }
    text:
      en: So cold that it has given up resisting.
      ru: Так замёрзла, что перестала сопротивляться.
    slots: { booster: booster }
    parameters: { span: 6 + 2 * booster.gain }

  potato:
    type: battery
    picture: potato
    name: { en: Potato, ru: Картофелина }
    text:
      en: Two nails, one volt, and supper if all else fails.
      ru: Два гвоздя, один вольт и ужин на крайний случай.
    parameters: { charge: 1 }
  cell:
    type: battery
    picture: battery
    name: { en: Dry cell, ru: Батарейка }
    text:
      en: Only slightly chewed.
      ru: Почти не надкусана.
    slots: { booster: booster }
    parameters: { charge: 2 + booster.gain }
  isotope:
    type: battery
    picture: isotope
    name: { en: Isotope, ru: Изотоп }
    text:
      en: Warms the hands, even through a wall.
      ru: Греет руки даже через стену.
    slots: { booster: booster }
    parameters: { charge: 4 + booster.gain }

  tape:
    type: booster
    picture: tape
    name: { en: Blue tape, ru: Синяя изолента }
    text:
      en: Makes anything work better. Science is looking into it.
      ru: С ней всё работает лучше. Наука разбирается.
    parameters: { gain: 1 }
  valve:
    type: booster
    picture: valve
    name: { en: Radio valve, ru: Радиолампа }
    text:
      en: Doubles the booster inside it, and adds a warm hum.
      ru: Удваивает вложенный усилитель и добавляет тёплый гул.
    slots: { booster: booster }
    parameters: { gain: 1 + 2 * booster.gain }

  quilt:
    type: vest
    picture: jacket
    name: { en: Quilted jacket, ru: Телогрейка }
    text:
      en: Each point of armour takes one blast, on every field.
      ru: Каждая единица брони держит один взрыв на каждом поле.
    slots: { plate: plate }
    parameters: { armour: plate.strength }
  harness:
    type: vest
    picture: boards
    name: { en: Sandwich board, ru: Бутерброд }
    text:
      en: A plate in front, a plate behind. You are the filling.
      ru: Пластина спереди, пластина сзади. Вы — начинка.
    slots: { front: plate, back: plate }
    parameters: { armour: front.strength + back.strength }
  exo:
    type: vest
    picture: spacesuit
    name: { en: Space suit, ru: Скафандр }
    text:
      en: Given power, it flinches for you.
      ru: Если дать питание, вздрагивает вместо вас.
    slots: { front: plate, back: plate, battery: battery }
    parameters: { armour: front.strength + back.strength + floor(battery.charge / 2) }
  pan:
    type: plate
    picture: pan
    name: { en: Frying pan, ru: Сковорода }
    text:
      en: Cast iron. Nothing sticks, not even shrapnel.
      ru: Чугунная. Ничего не пристаёт, даже осколки.
    parameters: { strength: 1 }
  manhole:
    type: plate
    picture: manhole
    name: { en: Manhole cover, ru: Крышка люка }
    text:
      en: Somewhere a street is less safe than you are.
      ru: Вам стало безопаснее, какой-то улице — наоборот.
    parameters: { strength: 2 }

  fireflies:
    type: lamp
    picture: jar
    name: { en: Jar of fireflies, ru: Банка светлячков }
    text:
      en: You see farther on night fields. They work for jam.
      ru: На ночных полях видно дальше. Работают за варенье.
    slots: { lens: lens }
    parameters: { light: 1 + lens.focus }
  headlight:
    type: lamp
    picture: headlight
    name: { en: Bus headlight, ru: Автобусная фара }
    text:
      en: It remembers the way. Bright light also shows up caches.
      ru: Помнит дорогу. При ярком свете видны и тайники.
    slots: { battery: battery, lens: lens }
    parameters: { light: battery * (1 + battery.charge + lens.focus) }
  bottle:
    type: lens
    picture: bottle
    name: { en: Bottle end, ru: Донышко }
    text:
      en: Everything looks bigger, and a little green.
      ru: Всё выглядит крупнее и немного зеленее.
    parameters: { focus: 1 }
  spectacles:
    type: lens
    picture: spectacles
    name: { en: Granny’s lens, ru: Бабушкина линза }
    text:
      en: She saw right through people with it.
      ru: В неё бабушка видела людей насквозь.
    parameters: { focus: 2 }
  prism:
    type: lens
    picture: prism
    name: { en: Martian prism, ru: Марсианская призма }
    text:
      en: Shows canals wherever you point it.
      ru: Куда ни наведи, показывает каналы.
    slots: { booster: booster }
    parameters: { focus: 3 + booster }

  kite:
    type: drone
    picture: kite
    name: { en: Kite, ru: Воздушный змей }
    text:
      en: Flies a detector over the corners, where guesses hide, after your first dig.
      ru: После первого хода проносит миноискатель над углами, где чаще всего приходится гадать.
    slots: { detector: detector }
    parameters: { sweeps: "min(8, 2 * detector.scans)", area: 3 * detector.area }
  bumblebee:
    type: drone
    picture: drone
    name: { en: Bumblebee, ru: Шмель }
    text:
      en: Should not be able to fly. Has not been told.
      ru: По расчётам летать не должен. Ему не сказали.
    slots: { detector: detector, battery: battery }
    parameters: { sweeps: "min(8, 2 * detector.scans)", area: (4 + battery.charge) * detector.area }

  theodolite:
    type: kit
    picture: theodolite
    name: { en: Theodolite, ru: Теодолит }
    text:
      en: With enough survey, a wild field needs no guessing.
      ru: Если разведки хватает, дикое поле решается без угадывания.
    slots: { near: lens, far: lens }
    parameters: { survey: near.focus + far.focus }
  timetable:
    type: kit
    picture: map
    name: { en: Old route map, ru: Старая схема маршрута }
    text:
      en: Wrong in a very consistent way. Adds to survey.
      ru: Врёт, но очень последовательно. Помогает разведке.
    parameters: { survey: 2 }
  shovel:
    type: kit
    picture: shovel
    name: { en: Greedy shovel, ru: Жадная лопата }
    text:
      en: Turns up more caches. Each has a lantern on it and 5 coins in it.
      ru: Находит больше тайников. Каждый отмечен фонарём, в каждом 5 монет.
    parameters: { caches: 2 }
  magnet:
    type: kit
    picture: magnet
    name: { en: Electromagnet, ru: Электромагнит }
    text:
      en: Attracts coins, caches and suspicion.
      ru: Притягивает монеты, тайники и подозрения.
    slots: { battery: battery }
    parameters: { caches: 2 * battery.charge }
  horseshoe:
    type: kit
    picture: horseshoe
    name: { en: Horseshoe, ru: Подкова }
    text:
      en: Better crates and better bets. The horse is less sure.
      ru: Ящики богаче, споры удачнее. Лошадь другого мнения.
    parameters: { luck: 2 }
