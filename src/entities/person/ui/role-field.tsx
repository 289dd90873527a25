import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { ROLES, type Role } from '@/shared/contract';
import { ROLE_LABELS } from '../model/labels';

export function RoleField({ value, onChange }: { value: Role; onChange: (role: Role) => void }): ReactElement {
  return (
    <TextField select fullWidth label="Role" value={value} onChange={({ target }) => onChange(target.value as Role)}>
      {ROLES.map((role) => (
        <MenuItem key={role} value={role}>
          {ROLE_LABELS[role]}
        </MenuItem>
      ))}
    </TextField>
  );
}
