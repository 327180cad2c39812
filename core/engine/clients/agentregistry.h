#pragma once

#include "core/engine/clients/job.h"

#include <QSet>

namespace patchbay {

/// What the connected agents want of one server beside their calls.
struct AgentNeeds
{
    QSet<QString> resources{};
    /// A server has one set of roots, whoever calls it. So it gets an agent's only while no other agent shares it.
    QByteArray roots{};
};

/// The agents that are connected, each by its AttachAgent job.
class AgentRegistry : public QObject
{
    Q_OBJECT

public:
    void attach(JobOf<Done> &job, const AttachAgent &command);

    QList<AgentInfo> agents() const;
    AgentNeeds needsOf(const QString &server) const;
    /// An update of a resource goes only to those who watch it.
    void announce(const Notification &notification, const QString &uri) const;

signals:
    void changed();

private:
    struct Member
    {
        JobOf<Done> *job;
        AttachAgent command;

        bool uses(const QString &server) const { return command.servers.isEmpty() || command.servers.contains(server); }
    };

    QList<Member> m_members;
};

} // namespace patchbay
