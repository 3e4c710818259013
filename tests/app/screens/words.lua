-- Every language has the keys of English, with the same % marks, and every stock part has its words.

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

return { on_start = function()
  local english = flatten(language.TABLES.en, "", {})
  for _, code in ipairs(language.CODES) do
    local other = flatten(language.TABLES[code], "", {})
    for key, marks in pairs(english) do assert(other[key] == marks, code .. " lacks or misspells " .. key) end
    for key in pairs(other) do assert(english[key], "only " .. code .. " has " .. key) end
  end
  for _, parts in pairs(require("interface/stock").of(function() return true end)) do
    for _, part in ipairs(parts) do assert(english["parts." .. part .. ".name"], part .. " has no name") end
  end
  print("passed")
end }
