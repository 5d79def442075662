-- spry-lsp for Neovim 0.11 and later. Copy this file to ~/.config/nvim/plugin/.
vim.filetype.add({ extension = { hlsl = 'hlsl', hlsli = 'hlsl', mesh = 'glsl', task = 'glsl' } })
vim.lsp.config('spry', {
  cmd = { 'spry-lsp' },
  filetypes = { 'glsl', 'hlsl' },
  root_markers = { 'spry.json', 'spry_commands.json', '.git' },
})
vim.lsp.enable('spry')

local function execute(command, argument, on_result)
  local params = { command = command, arguments = { vim.uri_from_bufnr(0), argument } }
  for _, client in ipairs(vim.lsp.get_clients({ bufnr = 0, name = 'spry' })) do
    client:request('workspace/executeCommand', params, function(failure, result)
      if failure then return vim.notify(failure.message, vim.log.levels.ERROR) end
      if on_result then on_result(result) end
    end)
  end
end

local function show(text)
  vim.cmd('vnew | setlocal buftype=nofile bufhidden=wipe')
  vim.api.nvim_buf_set_lines(0, 0, -1, false, vim.split(text, '\n'))
end

vim.api.nvim_create_user_command('SprySpirv', function() execute('spry.spirv', nil, show) end, {})
vim.api.nvim_create_user_command('SpryPreprocessed', function() execute('spry.preprocessed', nil, show) end, {})
vim.api.nvim_create_user_command('SpryPermutation', function()
  execute('spry.permutations', nil, function(permutations)
    vim.ui.select(permutations.all, { prompt = 'Now ' .. permutations.current }, function(label)
      if label then execute('spry.choosePermutation', label) end
    end)
  end)
end, {})
