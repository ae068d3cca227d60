local M = {}

local is_set_up = false

local function warn_without_server()
  if require('shadels.program').is_missing() then
    vim.notify_once('shadels: cannot find the server; see :checkhealth shadels', vim.log.levels.WARN)
  end
end

--- Runs by itself at start-up. Call it when the plugin joins 'runtimepath' later than that.
function M.setup()
  if is_set_up then
    return
  end
  is_set_up = true

  local filetypes = require('shadels.filetypes')
  filetypes.register()
  require('shadels.commands').register()

  local group = vim.api.nvim_create_augroup('shadels', {})
  require('shadels.inactive').register(group)

  if vim.g.shadels_autostart ~= false then
    vim.lsp.enable('shadels')
    -- Neovim itself only writes a missing server to its log.
    local options = { group = group, pattern = filetypes.served, callback = warn_without_server }
    vim.api.nvim_create_autocmd('FileType', options)
  end
end

return M
