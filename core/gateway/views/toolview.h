#pragma once

#include "core/api/host.h"
#include "core/gateway/views/exposednames.h"

namespace patchbay {

struct GatewayOptions
{
    QString homeId;
    QStringList servers{};     ///< None means all.
    bool usesOwnNames = false; ///< There is one server, and its names are left as they are.
    Clock *clock = &systemClock();
};

/// The servers that an endpoint offers, and their tools under the names that agents see. It follows the Host, so a
/// switch or a checkbox reaches every agent.
class ToolView : public QObject
{
    Q_OBJECT

public:
    ToolView(Host &host, GatewayOptions options);

    Host &host() const { return m_host; }
    const GatewayOptions &options() const { return m_options; }
    /// Those that are switched on and valid, in the config's order. Valid until the Host's next update.
    QList<const ServerStatus *> servers() const;
    bool covers(const QString &server) const;

    /// Has the servers start. That waits for the first agent, since the first to call may be this home's own engine.
    void start();
    /// Goes on once every server has tools or has settled, or a few seconds after the start.
    void whenReady(QObject *context, std::function<void()> next);

    /// Also hidden tools, and those of a server that is off: the engine says why they cannot be called.
    std::optional<ItemRef> findTool(const QString &name);
    /// By the prefix alone, for a server whose list is not known.
    std::optional<ItemRef> guessOrigin(const QString &name) const;

    /// Each exposed tool as JSON text, in a stable order.
    void listTools(bool isStateless, QObject *context, const std::function<void(QByteArrayList)> &done);

signals:
    void toolsChanged();
    /// A server with resources or prompts has come or gone, or their switches have moved.
    void sourcesChanged();
    void becameReady();

private:
    void onLinkChanged();
    void follow();
    bool isReady() const;
    void nameTools();

    Host &m_host;
    GatewayOptions m_options;
    bool m_hasStarted = false;
    TimerPtr m_waitTimer; ///< Set while a list would still wait.
    bool m_followIsDue = false;

    struct Exposure
    {
        quint64 revision = 0;
        ToolFilter filter{};
        QList<bool> exposed{};
    };
    QHash<QString, Exposure> m_exposures;
    QStringList m_sources;

    QList<std::pair<QString, quint64>> m_namedLists;
    QHash<QString, ItemRef> m_originOfName;
    QHash<QString, QHash<QString, QString>> m_nameOfTool;
};

} // namespace patchbay
