if vim.fn.has('nvim-0.11') == 1 then
  require('shadels').setup()
else
  vim.notify_once('shadels needs Neovim 0.11 or later', vim.log.levels.WARN)
end
