import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useState, type ReactElement } from 'react';

export function PasswordForm({ name, onSubmit }: { name: string; onSubmit: (password: string) => void }): ReactElement {
  const [password, setPassword] = useState('');
  return (
    <Box
      component="form"
      sx={{ display: 'flex', alignItems: 'center', gap: 1 }}
      onSubmit={(event) => {
        event.preventDefault();
        if (password) onSubmit(password);
      }}
    >
      <TextField
        type="password"
        placeholder="Password"
        autoComplete="off"
        value={password}
        onChange={({ target }) => setPassword(target.value)}
        slotProps={{ htmlInput: { 'aria-label': `Password for ${name}` } }}
        sx={{ width: 170 }}
      />
      <Button type="submit" variant="outlined">
        Unlock
      </Button>
    </Box>
  );
}
