-- The ways from one level to another, and from one page to another within a level.

local career = require("interface/career")
local progress = require("interface/campaign/progress")

local flow = {}

--- For what a screen keeps only until the next level begins.
---@return table
function flow.visit()
  state.visit = state.visit or {}
  return state.visit
end

--- Shows one of the pages that main.lua lists, in place of the level's own screen.
---@param page string
---@param subject any What it is about.
function flow.open(page, subject)
  flow.visit().page, flow.visit().subject = page, subject
end

function flow.close()
  flow.visit().page = nil
end

--- Whose build and difficulty count: the campaign's while one of its profiles is open, or else the arena's.
---@return Keeper
function flow.keeper()
  return progress.is_open() and progress or career
end

---@param level string? With nil, the same level begins with the same options.
---@param options table?
function flow.begin(level, options)
  career.record()
  state.visit, state.left_at = nil, ui.time()
  game.start(level, options)
end

--- Whether another level begins after this frame. Nothing must then be put in its visit.
---@return boolean
function flow.is_leaving()
  return state.left_at == ui.time()
end

function flow.to_title()
  flow.begin("title")
  profile.open(career.PROFILE)
end

---@param tab string The campaign's garage opens on it.
function flow.to_hub(tab) flow.begin("garage", { tab = tab }) end

function flow.to_garage() flow.to_hub("garage") end
function flow.to_range() flow.begin("range", flow.keeper().options()) end
function flow.to_arena() flow.begin("arena", career.options()) end
function flow.again() flow.begin() end

return flow
