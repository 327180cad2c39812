; Installs Patchbay for one user, with no need for an administrator. packaging/windows.sh defines the paths.

Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Patchbay"

Name Patchbay
BrandingText "Patchbay ${VERSION}"
OutFile "${OUTPUT}"
; An update goes where the last one went, so the paths in the agents' configs stay right.
InstallDir "$LOCALAPPDATA\Programs\Patchbay"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON patchbay.ico
!define MUI_UNICON patchbay.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\patchbay.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(BeforeRemoval)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString InUse ${LANG_ENGLISH} "Patchbay is running. Quit its window and the agents that use it, wait a few seconds, then click Retry."
LangString InUse ${LANG_SIMPCHINESE} "Patchbay 正在运行。请退出它的窗口和正在使用它的智能体，等待几秒后点击“重试”。"
LangString BeforeRemoval ${LANG_ENGLISH} "Your config and sign-ins are kept. First disconnect your agents on the Agents page, or they will try to start a program that is gone."
LangString BeforeRemoval ${LANG_SIMPCHINESE} "你的配置和登录信息会保留。请先在“智能体”页面断开各智能体，否则它们会尝试启动已不存在的程序。"

; Before anything is changed: a file that is in use can be neither replaced nor deleted.
!macro WaitUntilUnused
  ${Do}
    ClearErrors
    ${If} ${FileExists} "$INSTDIR\Qt6Core.dll"
      FileOpen $0 "$INSTDIR\Qt6Core.dll" a
    ${EndIf}
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(InUse)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro WaitUntilUnused
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\Patchbay.lnk" "$INSTDIR\patchbay.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Patchbay
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\patchbay.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Patchbay contributors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilUnused
  !include "${INSTALLED}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Patchbay.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
