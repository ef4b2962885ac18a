import type { ThemeOptions } from '@mui/material/styles';
import type {} from '@mui/x-date-pickers/themeAugmentation';
import { LicenseInfo, muiXTelemetrySettings } from '@mui/x-license';
import type { DemoProviderProps } from '@vitrine/docs-cli/client';
import { ThemeProvider } from '@vitrine/docs-theme';
import * as React from 'react';
import './demos.css';

// Every demo waits for this module, so the key is set before a paid component first renders.
if (process.env.MUI_X_LICENSE_KEY) {
  LicenseInfo.setLicenseKey(process.env.MUI_X_LICENSE_KEY);
  if (!process.env.MUI_X_TELEMETRY_DISABLED) muiXTelemetrySettings.enableTelemetry();
}

/** A picker's field is not Material UI's `TextField`, so the dense theme does not reach it. */
const DENSE: ThemeOptions = {
  components: { MuiPickersTextField: { defaultProps: { size: 'small' } } },
};

/** Demos run in Material UI's own theme, as they would in the reader's app. */
export default function DemoProvider(props: DemoProviderProps): React.JSX.Element {
  const { mode, direction, dense, container, children } = props;
  return (
    <ThemeProvider
      variant="base"
      paletteMode={mode}
      direction={direction}
      dense={dense}
      overrides={dense ? DENSE : undefined}
      container={container}
    >
      {children}
    </ThemeProvider>
  );
}
