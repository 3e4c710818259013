-- All that the game says in English. Every language has the same keys, with the same % marks in their strings.

return {
  language = "English",
  menus = require("text/en/menus"),
  controls = require("text/en/controls"),
  garage = require("text/en/garage"),
  parts = require("text/en/parts"),
  hud = require("text/en/hud"),
  campaign = require("text/en/campaign"),
  perks = require("text/en/perks"),
  files = require("text/en/files"),
}
