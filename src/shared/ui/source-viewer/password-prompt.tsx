import LockOutlined from '@mui/icons-material/LockOutlined';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useState, type ReactElement } from 'react';
import { EmptyState } from '../states';

interface PasswordPromptProps {
  isPasswordWrong: boolean;
  onSubmit: (password: string) => void;
}

export function PasswordPrompt({ isPasswordWrong, onSubmit }: PasswordPromptProps): ReactElement {
  const [password, setPassword] = useState('');
  // Not a <form>: the viewer may itself stand inside one.
  const field = (
    <TextField
      type="password"
      autoComplete="off"
      placeholder="Password"
      autoFocus={isPasswordWrong}
      value={password}
      error={isPasswordWrong}
      helperText={isPasswordWrong && 'That password doesn’t open it.'}
      slotProps={{ htmlInput: { 'aria-label': 'Password of the PDF' } }}
      onChange={(event) => setPassword(event.target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        onSubmit(password);
      }}
    />
  );
  return (
    <EmptyState
      icon={<LockOutlined />}
      title="This PDF is locked"
      description="Its password is used on this device only, and isn’t saved."
      action={
        <>
          {field}
          <Button variant="outlined" onClick={() => onSubmit(password)} sx={{ alignSelf: 'flex-start' }}>
            Open
          </Button>
        </>
      }
    />
  );
}
