-- All that the game says in Russian. Every language has the same keys, with the same % marks in their strings.

return {
  language = "Русский",
  menus = require("text/ru/menus"),
  controls = require("text/ru/controls"),
  garage = require("text/ru/garage"),
  parts = require("text/ru/parts"),
  hud = require("text/ru/hud"),
  campaign = require("text/ru/campaign"),
  perks = require("text/ru/perks"),
  files = require("text/ru/files"),
}
