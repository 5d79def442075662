-- Edits shader.frag as a user would, and prints what Neovim then holds as JSON.
local seen = {}

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), 'no ' .. what)
end

local function codes()
  return vim.tbl_map(function(each) return each.code end, vim.diagnostic.get(0))
end

local function text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer or 0, 0, -1, false), '\n')
end

local function session()
  vim.cmd.edit('shader.frag')
  await('diagnostics', function() return #codes() > 0 end)
  seen.codes, seen.column = codes(), vim.diagnostic.get(0)[1].col

  vim.fn.search('colr')
  vim.lsp.buf.code_action({ apply = true })
  await('fix', function() return #codes() == 0 end)

  vim.fn.search('gain(')
  vim.lsp.buf.rename('boost')
  await('rename', function() return text():find('boost') ~= nil end)
  seen.text, seen.header = text(), text(vim.fn.bufnr('gain.glsl'))

  vim.lsp.inlay_hint.enable(true)
  await('hints', function() return #vim.lsp.inlay_hint.get({ bufnr = 0 }) > 0 end)
  seen.hint = vim.lsp.inlay_hint.get({ bufnr = 0 })[1].inlay_hint.label

  vim.cmd.SprySpirv()
  await('listing', function() return text():find('EntryPoint') ~= nil end)
  seen.listing = text()
end

local ok, failure = pcall(session)
io.stdout:write(vim.json.encode(ok and seen or { failure = failure }))
vim.cmd('qall!')
