-- A child Neovim that is driven by keys, as a user would, in its own copy of the test project.

local Editor = {}
Editor.__index = Editor

local PATIENCE_MS = 60000

Editor.plugin = vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':p:h:h')
Editor.checkout = vim.fn.fnamemodify(Editor.plugin, ':h:h')

---@param init string the user's init.lua
---@param env? table<string, string>
function Editor.start(init, env)
  local home = vim.fn.tempname()
  local self = setmetatable({ project = home .. '/project' }, Editor)
  vim.fn.mkdir(home .. '/config/nvim', 'p')
  vim.fn.writefile(vim.split(init, '\n'), home .. '/config/nvim/init.lua')
  vim.system({ 'cp', '-R', Editor.checkout .. '/editors/test-project', self.project }):wait()
  self.channel = vim.fn.jobstart({ vim.v.progpath, '--headless', '--embed', '-n', '-i', 'NONE' }, {
    rpc = true,
    cwd = self.project,
    env = vim.tbl_extend('force', {
      XDG_CONFIG_HOME = home .. '/config',
      XDG_DATA_HOME = home .. '/data',
      XDG_STATE_HOME = home .. '/state',
    }, env or {}),
  })
  return self
end

function Editor:stop()
  vim.fn.jobstop(self.channel)
end

function Editor:lua(code)
  return vim.rpcrequest(self.channel, 'nvim_exec_lua', code, {})
end

function Editor:type(keys)
  vim.rpcrequest(self.channel, 'nvim_input', keys)
end

--- A prompt would block every other request.
function Editor:is_blocked()
  return vim.rpcrequest(self.channel, 'nvim_get_mode').blocking
end

--- Waits until the Lua expression has the expected value.
function Editor:expect(expression, expected)
  local actual = 'blocked by a prompt'
  local function holds()
    if not self:is_blocked() then
      actual = self:lua('return ' .. expression)
    end
    return vim.deep_equal(actual, expected)
  end
  if not vim.wait(PATIENCE_MS, holds, 50) then
    error(('%s\nis %s\nnot %s'):format(expression, vim.inspect(actual), vim.inspect(expected)), 2)
  end
end

--- Waits until the text that the Lua expression gives contains `part`.
function Editor:expect_text(expression, part)
  self:expect(('(%s):find(%q, 1, true) and %q or (%s)'):format(expression, part, part, expression), part)
end

function Editor:open(name)
  self:type((':edit %s<CR>'):format(name))
  self:expect('vim.fn.expand("%:t")', name)
  self:expect('#vim.lsp.get_clients({ name = "shadels", bufnr = 0 })', 1)
end

return Editor
