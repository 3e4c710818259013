-- The string tables, and which of them the player reads.

local course = require("scripts/campaign/course")

local language = {}

language.CODES = { "en", "ru" }
language.TABLES = { en = require("text/en"), ru = require("text/ru") }

---@return string
local function system_code()
  for _, code in ipairs(settings.system_languages()) do
    if language.TABLES[code] then return code end
  end
  return language.CODES[1]
end

--- The player's choice, or until they make one their system's.
---@return string
function language.code()
  local code = settings.get("language")
  if language.TABLES[code] then return code end
  state.system_language = state.system_language or system_code()
  return state.system_language
end

---@return table
function language.words()
  return language.TABLES[language.code()]
end

--- The words of a mission.
---@param number integer? With nil, it is the one being played.
---@return table
function language.mission(number)
  return require(("text/%s/mission-%d"):format(language.code(), number or course.mission_in_play()))
end

--- A part that a mod has added goes by its id.
---@param id string
---@return { name: string, about: string }
function language.part(id)
  return language.words().parts[id] or { name = id, about = "" }
end

--- The short names of all that an action is bound to, on the device in use.
---@param action string
---@return string[]
function language.controls(action)
  local keys, names = language.words().controls.keys, {}
  for name in (input.controls(action) .. " / "):gmatch("(.-) / ") do table.insert(names, keys[name] or name) end
  return names
end

---@param action string
---@return string
function language.control(action)
  return language.controls(action)[1]
end

return language
