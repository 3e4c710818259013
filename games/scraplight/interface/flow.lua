-- The ways from one level to another.

local career = require("interface/career")

local flow = {}

---@param level string? With nil, the same level begins with the same options.
local function begin(level)
  career.record()
  state.visit = nil
  game.start(level, level and { build = career.build(), difficulty = career.difficulty() })
end

--- For what a screen keeps only until the next level begins.
---@return table
function flow.visit()
  state.visit = state.visit or {}
  return state.visit
end

function flow.to_title() begin("title") end
function flow.to_garage() begin("garage") end
function flow.to_range() begin("range") end
function flow.to_arena() begin("arena") end
function flow.again() begin(nil) end

return flow
