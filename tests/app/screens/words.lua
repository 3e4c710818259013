-- Every language has the keys of English, with the same % marks, and every stock part, perk and speaker has its words.

local course = require("scripts/campaign/course")
local language = require("interface/language")

local function flatten(words, path, marks)
  for key, value in pairs(words) do
    if type(value) == "table" then
      flatten(value, path .. key .. ".", marks)
    else
      assert(value ~= "", path .. key .. " is empty")
      marks[path .. key] = ""
      for mark in value:gmatch("%%%+?%a") do marks[path .. key] = marks[path .. key] .. mark end
    end
  end
  return marks
end

local function all_of(code)
  local marks = flatten(language.TABLES[code], "", {})
  for number in ipairs(course.MISSIONS) do
    local mission = require(("text/%s/mission-%d"):format(code, number))
    flatten(mission, "mission-" .. number .. ".", marks)
    for key, line in pairs(mission.radio) do
      assert(marks["hud.speakers." .. line[1]], key .. " has an unknown speaker")
    end
  end
  return marks
end

return { on_start = function()
  local english = all_of("en")
  for _, code in ipairs(language.CODES) do
    local other = all_of(code)
    for key, marks in pairs(english) do assert(other[key] == marks, code .. " lacks or misspells " .. key) end
    for key in pairs(other) do assert(english[key], "only " .. code .. " has " .. key) end
  end
  for _, parts in pairs(require("interface/stock").of(function() return true end)) do
    for _, part in ipairs(parts) do assert(english["parts." .. part .. ".name"], part .. " has no name") end
  end
  for _, perk in ipairs(course.PERKS) do assert(english["perks." .. perk .. ".about"], perk .. " has no words") end
  print("passed")
end }
