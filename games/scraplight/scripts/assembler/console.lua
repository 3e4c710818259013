-- One of the two last consoles. The first to be used settles the ending.

---@type Script
local console = {}

function console.on_spawn(self)
  self.state.prompt = self.name
end

function console.on_use(self)
  state.ending = state.ending or self.name
end

return console
