#pragma once

#include <QWidget>

namespace patchbay {

class Host;
class HostManager;

/// Says where a Host's config is, and opens it if it is on this computer.
class ConfigFileSection : public QWidget
{
    Q_OBJECT

public:
    ConfigFileSection(const Host &host, HostManager &hostManager);
};

} // namespace patchbay
