-- The lights that draw Mites: those with the tag `lure`, unless an enemy carries them.

local FAR_REACH = 16 -- metres, for flares and bait. Any other lure draws from as far as it shines.
local SURVEY_SECONDS = 0.4

---@class Lure
---@field place vec3
---@field intensity number
---@field reach number
---@field flare boolean
---@field bait boolean  it is a member of an object with that tag

local lures = {}

--- Everyone shares one list, which may be a little stale.
---@return Lure[]
function lures.all()
  if state.lures and world.time() < state.lures.stale_at then return state.lures.list end
  local list = {}
  for _, lure in ipairs(world.tagged("lure")) do
    local root, enabled = lure, lure.enabled
    while root.owner do
      root = root.owner
      enabled = enabled and root.enabled
    end
    if enabled and (root.kind ~= "robot" or root:get("team") == "player") then
      local flare, bait = root:has_tag("flare"), root:has_tag("bait")
      local reach = (flare or bait) and FAR_REACH or lure:get("range")
      table.insert(list, {
        place = root.position, intensity = lure:get("intensity"), reach = reach, flare = flare, bait = bait,
      })
    end
  end
  state.lures = { list = list, stale_at = world.time() + SURVEY_SECONDS }
  return list
end

return lures
