id: expedition
title: { en: Expedition, ru: Экспедиция }
about:
  en: Clear a bus route that has been mined for forty years. Six stops, 30 to 45 minutes.
  ru: Разминируйте автобусный маршрут, закрытый сорок лет назад. Шесть остановок, от 30 до 45 минут.
icon: map
start: depot
player: sapper
score: earned + 100 * cleared + (lives > 0) * (1000 + 250 * lives + max(0, 600 - seconds / 6))

variables:
  lives: { start: 3, min: 0, max: 3, icon: heart, name: { en: Lives, ru: Жизни } }
  coins: { start: 20, min: 0, icon: coin, name: { en: Coins, ru: Монеты } }
  stop: { start: 1, max: 6, icon: sign, name: { en: Stop, ru: Остановка } }
  # Set at a fork, for the field beyond it. Only a briefing shows it.
  weeds: { when: false, name: { en: Weeds, ru: Бурьян } }
  fee: 0
  earned: 0
  cleared: 0
  seconds: 0

# What the sapper wears becomes the rules of every field.
field:
  armour: gear.armour
  scans: gear.scans
  scan_area: gear.area
  sweeps: gear.sweeps
  sweep_area: gear.sweep_area
  caches: 2 + gear.caches
