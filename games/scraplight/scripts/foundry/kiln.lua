-- Opens and shuts a fire for ever. With the tag `late` it is half a cycle behind, with `cold` it waits to be sent
-- `stoke`, and with `jammed` it never shuts.

local OPEN_SECONDS, SHUT_SECONDS = 5, 4

---@type Script
local kiln = {}

function kiln.on_spawn(self)
  if self:has_tag("cold") then return end
  self:after(self:has_tag("late") and (OPEN_SECONDS + SHUT_SECONDS) / 2 or 0, "stoke")
end

function kiln.on_stoke(self)
  self:send("open")
  if self:has_tag("jammed") then return end
  self:after(OPEN_SECONDS, "shut")
  self:after(OPEN_SECONDS + SHUT_SECONDS, "stoke")
end

return kiln
