-- A breaker that starts off, and can be thrown only once. It is usable when it has been sent `free`.

local LEVER_DOWN = 0.5 -- seconds into its animation

---@type Script
local latch = {}

function latch.on_spawn(self)
  robots.set_live(self:get("circuit"), false)
  self.animation_time = LEVER_DOWN
  self:set("tags", { "breaker" })
end

function latch.on_free(self)
  self:set("tags", { "breaker", "usable" })
end

function latch.on_use(self)
  self:set("tags", { "breaker" })
end

return latch
