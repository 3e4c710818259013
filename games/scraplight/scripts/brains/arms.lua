-- When an enemy may attack, and with what.

local rules = require("scripts/rules")
local sight = require("scripts/sight")

local AIMED_COSINE = math.cos(math.rad(20))
local HESITATION = { lit = 1, dim = 1.35, dark = 1.6 } -- multiplies the pause after a shot, by its foe's light
local LONGEST_MELEE = 3 -- metres

local arms = {}

--- Notes what it has left: `reach` (nil with no weapon), `has_lamp` and `has_shield`.
---@param self Object
function arms.take_stock(self)
  local memory = self.state
  memory.reach, memory.has_lamp, memory.has_shield = nil, false, false
  for _, part in ipairs(self:parts()) do
    if part.kind == "weapon" then
      memory.reach = math.max(memory.reach or 0, robots.field(part.type, "range")[2])
    end
    memory.has_lamp = memory.has_lamp or part.kind == "lamp"
    memory.has_shield = memory.has_shield or part.type == "shield"
  end
end

---@class Volley
---@field seconds number  of fire
---@field pause number[]  the least and most seconds from its start to that of the next
---@field lobbed boolean?  it needs no clear line

--- Begins an attack, if it is rested, aimed, in reach and on the player's screen, and it is its turn.
---@param self Object
---@param target vec3
---@param volley Volley
---@return boolean
function arms.attack(self, target, volley)
  local memory, here = self.state, self.position
  if not memory.reach or world.time() < memory.ready_at or self.attacking then return false end
  local offset = (target - here):flat()
  if offset:length() > memory.reach + sight.BODY or not sight.on_screen(here, target) then return false end
  if offset:normalized():dot(self.facing) < AIMED_COSINE then return false end
  if not volley.lobbed and not sight.clear_shot(here, target) then return false end
  if not self:attack(volley.seconds) then return false end
  local seen = self.foe and self.foe.clarity or "dark"
  local hesitation = memory.reach > LONGEST_MELEE and not volley.lobbed and HESITATION[seen] or 1
  memory.ready_at = world.time() + rules.between(volley.pause) * rules.difficulty().pause * hesitation
  return true
end

return arms
