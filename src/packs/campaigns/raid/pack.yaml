id: raid
title: { en: Raid, ru: Рейд }
about:
  en: Something in the cellar has turned off the hot water. Ten minutes, no mines.
  ru: Кто-то в подвале отключил горячую воду. Десять минут, никаких мин.
icon: sword
start: start
player: hero
bag: [slipper]
score: gold + 100 * depth + (health > 0) * (500 + 10 * health + max(0, 300 - 10 * turns))

variables:
  health: { start: 40, min: 0, max: 40, icon: heart, name: { en: Health, ru: Здоровье } }
  foe: { min: 0, max: foe_health, when: foe > 0, icon: skull, name: { en: Monster, ru: Монстр } }
  gold: { start: 50, min: 0, when: foe == 0, icon: coin, name: { en: Gold, ru: Золото } }
  mana: { start: 6, min: 0, when: gear.mana > 0, icon: wand, name: { en: Mana, ru: Мана } }
  ammo: { min: 0, when: gear.ammo > 0, icon: bullet, name: { en: Ammo, ru: Патроны } }
  fuel: { start: 6, min: 0, when: gear.fuel > 0, icon: drop, name: { en: Fuel, ru: Топливо } }
  foe_health: 0
  foe_damage: 0
  depth: 0
  turns: 0
