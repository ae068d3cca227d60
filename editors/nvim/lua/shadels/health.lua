-- :checkhealth shadels

local M = {}

local health = vim.health
local VERSION_TIMEOUT_MS = 30000

local function check_server()
  local program = require('shadels.program')
  local command = vim.lsp.config.shadels.cmd
  if program.is_missing() then
    return health.error(('cannot find the server `%s`'):format(command[1]), {
      ('With Python 3.15 or later, run `python3 -m venv .venv && .venv/bin/pip install -e .` in %s'):format(program.checkout),
      "Or put `shadels` on PATH, or name it: vim.lsp.config('shadels', { cmd = { '/path/to/shadels', 'serve' } })",
    })
  end
  if type(command) ~= 'table' or command[#command] ~= 'serve' then
    return health.info('the server has a command of your own, which is not tried here')
  end
  local query = vim.list_extend(vim.list_slice(command, 1, #command - 1), { '--version' })
  local ran, result = pcall(function()
    return vim.system(query, { text = true }):wait(VERSION_TIMEOUT_MS)
  end)
  if ran and result.code == 0 then
    health.ok(('%s at %s'):format(vim.trim(result.stdout), command[1]))
  else
    local cause = ran and result.stderr or result
    health.error(('`%s` failed: %s'):format(table.concat(query, ' '), cause), 'Install the server again.')
  end
end

local function check_filetypes()
  for name, expected in vim.spairs({ ['a.slang'] = 'shaderslang', ['a.hlsl'] = 'hlsl' }) do
    local actual = vim.filetype.match({ filename = name })
    if actual == expected then
      health.ok(('%s has the filetype `%s`'):format(name, expected))
    else
      local advice = "Call require('shadels').setup(), and look for another plugin that claims these files."
      health.warn(('%s has the filetype `%s`, not `%s`'):format(name, actual or '', expected), advice)
    end
  end
end

local function list_clients()
  local clients = vim.lsp.get_clients({ name = 'shadels' })
  for _, client in ipairs(clients) do
    health.ok(('running for %s'):format(client.root_dir or 'files outside any project'))
  end
  if #clients == 0 then
    health.info('not running; it starts with the first shader that you open')
  end
end

function M.check()
  health.start('shadels')
  if vim.fn.has('nvim-0.11') == 0 then
    return health.error('shadels needs Neovim 0.11 or later')
  end
  check_server()
  check_filetypes()
  list_clients()
end

return M
