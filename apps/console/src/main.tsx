import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { holdArrivingButtons } from './actions/arriving-buttons.ts'
import { App } from './app.tsx'
import './styles/base.css'
import './styles/shell.css'
import './styles/parts.css'
import './styles/charts.css'
import './styles/views.css'

holdArrivingButtons()
// A page that the browser has kept whole for its Back button may show what has been erased since.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload())

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
