-- What `use` would do, over the thing that it would do it to.

local course = require("scripts/campaign/course")
local kit = require("interface/kit")
local language = require("interface/language")

local ABOVE = vec3(0, 1.6, 0)

local prompts = {}

---@param object Object
---@param content table
---@return Widget?
local function over(object, content)
  local at = object.exists and camera.project(object.position + ABOVE)
  return at and ui.row { at = at, anchor = "bottom", shade = 0.6, content }
end

---@param loot Loot
---@return Widget?
local function salvage(loot)
  local words = language.words()
  local note = loot.refusal and (words.garage.refusals[loot.rule] or loot.refusal)
    or loot.replaces and words.hud.replaces:format(language.part(loot.replaces).name)
  -- Only a mission has a home to carry it to.
  local is_stowed = not loot.fits and course.mission_in_play() ~= nil
  local verb, is_useless = is_stowed and words.hud.stow or words.hud.take, loot.refusal and not is_stowed
  return over(loot.object, {
    kit.keycap(language.control("use")),
    kit.icon(loot.type, 34),
    ui.column {
      gap = 0,
      ui.text { verb:format(language.part(loot.type).name), bold = true },
      note and ui.text { note, size = 15, color = is_useless and "danger" or "text", effect = "outline" },
    },
  })
end

---@param player Object
---@return Widget?
function prompts.draw(player)
  local prompt, labels = world.read("prompt"), language.words().hud.prompts
  if prompt then
    local own = course.mission_in_play() and language.mission().prompts or {}
    local label = ui.text { own[prompt.key] or labels[prompt.key] or labels.use, bold = true }
    return over(prompt.object, { kit.keycap(language.control("use")), label })
  end
  local loot = player:loot()
  return loot and salvage(loot)
end

return prompts
