---@type vim.lsp.Config
return {
  cmd = { require('shadels.program').find(), 'serve' },
  filetypes = require('shadels.filetypes').served,
  root_markers = { 'shadels.toml', 'shadertoolsconfig.json', 'slangdconfig.json', '.git' },
  capabilities = { experimental = { inactiveRegions = true } },
  handlers = { ['shadels/inactiveRegions'] = require('shadels.inactive').receive },
}
